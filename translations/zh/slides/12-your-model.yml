- en: |-
    A puzzle: more data, or a better model?
  zh: |-
    一个问题：要更多数据，还是更好的模型？

- en: |-
    A laboratory predicts the strength of concrete. Its RMSE is about {number}`has an RMSE of about # megapascals` MPa.
  zh: |-
    某实验室要预测混凝土的强度，RMSE 约为 {number}`has an RMSE of about # megapascals` MPa。

- en: |-
    There is money for one improvement.
  zh: |-
    经费只够做一项改进。

- en: |-
    It has one table, and does not know the truth. What can it measure?
  zh: |-
    它只有一张表，也不知道真实函数。它能度量什么？

- en: |-
    Take a vote: more specimens, or a better model? Point out that until now we always simulated the truth.
  zh: |-
    请大家投票：要更多试件，还是更好的模型？指出到目前为止，真实函数一直是我们模拟出来的。

- en: |-
    Two halves give two independent fits
  zh: |-
    两半样本给出两个独立的拟合模型

- en: |-
    The lines share their mistakes. The nearest-neighbour fits disagree.
  zh: |-
    两条直线犯同样的错误，两个最近邻模型则互不一致。

- en: |-
    Hold out some rows, and cut the rest into halves with no row in common. Ask which picture shows bias, and which shows variance.
  zh: |-
    留出一些样本，把其余的分成没有共同样本的两半。问学生哪幅图体现偏差，哪幅图体现方差。

- en: |-
    Their disagreement measures variance
  zh: |-
    两者的分歧度量方差

- en: |-
    Half the squared disagreement estimates the variance. It needs no target.
  zh: |-
    分歧的平方的一半是方差的估计，不需要目标值。

- en: |-
    The two fits have the same mean, so their difference has mean zero. Variances add even when we subtract.
  zh: |-
    两个拟合模型的均值相同，所以它们的差均值为零。即使是相减，方差也是相加的。

- en: |-
    Their shared error measures bias² plus noise
  zh: |-
    两者共有的误差度量偏差² 加噪声

- en: |-
    The two estimates add up exactly to the fits' average squared error.
  zh: |-
    两个估计值之和恰好等于两个拟合模型的平均平方误差。

- en: |-
    For a fixed target the two misses are independent, so the mean of their product is the product of their means.
  zh: |-
    固定目标值时，两个偏离量相互独立，所以乘积的均值等于均值的乘积。

- en: |-
    Try it on the sine wave
  zh: |-
    在正弦波上试一试

- en: |-
    For the nearest neighbour, both are near the noise variance.
  zh: |-
    对最近邻来说，两个数都接近噪声方差。

- en: |-
    Students often expect zero for the first number. The fits have almost no bias, but they share the noise in the held-out target.
  zh: |-
    学生常以为第一个数是零。两个拟合模型几乎没有偏差，但留出目标值中的噪声是它们共有的。

- en: |-
    One table comes close to the simulation
  zh: |-
    只用一张表，就接近模拟的结果

- en: |-
    These estimates describe a learner trained on **one half**.
  zh: |-
    这些估计值描述的是只用**一半样本**训练的学习算法。

- en: |-
    Only the simulation knows the truth. A model trained on all the rows usually has less variance, so tune with cross-validation.
  zh: |-
    只有模拟知道真实函数。用全部样本训练的模型通常方差更小，所以调参要用交叉验证。

- en: |-
    Bias² and noise come only as a sum
  zh: |-
    偏差² 和噪声只能得到两者之和

- en: |-
    Replace the noise by a very fine ripple in the truth.
  zh: |-
    把噪声换成真实函数中极细的波纹。

- en: |-
    The first is all noise, and the second is all bias.
  zh: |-
    第一个全是噪声，第二个全是偏差。

- en: |-
    Held-out errors cannot tell these worlds apart. That takes an assumption, or repeated measurements at the same input.
  zh: |-
    留出误差区分不了这两个世界。要区分，就得作出假设，或在同一个输入处重复测量。

- en: |-
    Other learners give a floor
  zh: |-
    其他学习算法给出下限

- en: |-
    The **floor** is the lowest bias² plus noise among several different learners.
  zh: |-
    **下限**是几个不同的学习算法中最低的偏差² 加噪声。

- en: |-
    Your excess over the floor is **avoidable bias²**.
  zh: |-
    你高出下限的部分是**可避免偏差²**。

- en: |-
    If every learner misses the same pattern, the true noise is lower than the floor.
  zh: |-
    如果每个学习算法都漏掉同一种规律，真实的噪声就低于下限。

- en: |-
    The noise is the same for every learner, so the excess must be bias. Stress that this floor is an estimate.
  zh: |-
    噪声对每个学习算法都一样，所以高出的部分必定是偏差。要强调这个下限只是估计值。

- en: |-
    Do more rows help a biased model?
  zh: |-
    增加样本对高偏差的模型有用吗？

- en: |-
    On Friedman's problem, a linear model and nearest neighbours both have mostly bias².
  zh: |-
    在 Friedman 问题上，线性模型和最近邻都以偏差² 为主。

- en: |-
    Most will say no, by the rule of thumb that rows only cure variance.
  zh: |-
    多数人会说没有用，依据是“增加样本只能解决方差”这条经验法则。

- en: |-
    More rows can reduce bias too
  zh: |-
    增加样本也能减小偏差

- en: |-
    With more rows, the neighbours lie closer.
  zh: |-
    样本多了，近邻就离得更近。

- en: |-
    The rule of thumb holds for the linear model only. Forests and boosted trees behave like nearest neighbours here.
  zh: |-
    这条经验法则只对线性模型成立。在这一点上，随机森林和提升树与最近邻相似。

- en: |-
    The learning curve gives a forecast
  zh: |-
    由学习曲线作外推预测

- en: |-
    We forecast the error with five times the rows, and check it by simulation.
  zh: |-
    我们预测样本增加到五倍时的误差，再用模拟来核对。

- en: |-
    Use it to tell a small gain from a large one.
  zh: |-
    用它来区分收益是小还是大。

- en: |-
    The forecast is a power law, whose rate comes from the curve's slope and the gap between training and held-out error. The intervals are wide because one table can be easier or harder than average.
  zh: |-
    外推预测采用幂律，其速率取决于曲线的斜率，以及训练误差与留出误差之间的差距。区间很宽，因为一张表可能比一般情况容易，也可能更难。

- en: |-
    More rows, or more flexibility?
  zh: |-
    增加样本，还是提高灵活性？

- en: |-
    This figure is from an optional section. Before each move of a slider, ask which purchase will win. The answer depends on the learner and on the number of rows.
  zh: |-
    这幅图来自选读部分。每次移动滑块之前，先问哪一种投入更划算。答案取决于学习算法，也取决于样本数。

- en: |-
    A diagnosis asks three questions
  zh: |-
    诊断要问三个问题

- en: |-
    **Can the score be believed?** Look for leaks, repeated rows and drift.
  zh: |-
    **得分可信吗？** 查找泄漏、重复样本和漂移。

- en: |-
    **What would help?** Forecast more rows, and try other models.
  zh: |-
    **什么会有帮助？** 预测增加样本的效果，并尝试其他模型。

- en: |-
    **What kind of error is it?** Split it into floor, avoidable bias² and variance.
  zh: |-
    **误差属于哪一类？** 把它拆成下限、可避免偏差² 和方差。

- en: |-
    `bv.diagnose` does all three. For the concrete, lock away a test set first, and keep the rows of each mixture together.
  zh: |-
    `bv.diagnose` 会完成这三件事。对混凝土数据，先封存一个测试集，并把同一配方的样本分在一起。

- en: |-
    Diagnose the linear model of concrete
  zh: |-
    诊断混凝土的线性模型

- en: |-
    The verdict is `high bias`. Its squared error is {number}`Squared error on new groups is #`.
  zh: |-
    诊断结论是 `high bias`（高偏差），平方误差为 {number}`Squared error on new groups is #`。

- en: |-
    Predicting the mean scores {number}`new groups is ~, against #`.
  zh: |-
    只预测均值的误差为 {number}`new groups is ~, against #`。

- en: |-
    Offer the choices: high bias, high variance, both, or near the floor. With so many rows for each coefficient, the variance must be small.
  zh: |-
    给出选项：高偏差、高方差、两者兼有，或接近下限。每个系数对应这么多样本，方差必定很小。

- en: |-
    Another model helps, and more rows do not
  zh: |-
    换模型有用，增加样本没有用

- en: |-
    Only the diamond shows that the error can be avoided.
  zh: |-
    只有那个菱形能说明误差是可以避免的。

- en: |-
    Cover the diamond, and ask whether the two curves could belong to a good model on noisy data. They could.
  zh: |-
    遮住菱形，问学生：这两条曲线有没有可能来自一个用在高噪声数据上的好模型？有可能。

- en: |-
    The residuals suggest a remedy
  zh: |-
    残差提示了对策

- en: |-
    The logarithm of age removes most of the arch.
  zh: |-
    对龄期取对数后，拱形基本消失。

- en: |-
    The clue came from the reference learners: a smooth curve for each column removed most of the error.
  zh: |-
    线索来自参照学习算法：为每一列拟合一条光滑曲线，就消除了大部分误差。

- en: |-
    Compare, and then test once
  zh: |-
    先比较，再只测试一次

- en: |-
    We choose by cross-validation, and only then unlock the test set.
  zh: |-
    我们用交叉验证做选择，之后才启封测试集。

- en: |-
    The laboratory should pay for the better model first.
  zh: |-
    实验室应当先把钱花在更好的模型上。

- en: |-
    That settles the puzzle. Each test score could be out by about a megapascal. The new model needs its own diagnosis, and may gain from more rows.
  zh: |-
    开头的问题至此解决。每个测试得分都可能有大约一兆帕的出入。新模型需要重新诊断，它也许能从更多样本中受益。

- en: |-
    Vote: what does the floor tell you?
  zh: |-
    投票：下限说明了什么？

- en: |-
    Ask what the noise could be at most, and then what it could be at least.
  zh: |-
    先问噪声最多是多少，再问它最少是多少。

- en: |-
    Vote: the verdict has not changed
  zh: |-
    投票：诊断结论没有变

- en: |-
    Judge a change by the error. The verdict describes only the error that is left.
  zh: |-
    评判一项改动要看误差。诊断结论描述的只是剩下的误差。

- en: |-
    Recap
  zh: |-
    小结

- en: |-
    Two halves estimate the variance, and bias² plus noise.
  zh: |-
    两半样本可以估计方差，以及偏差² 加噪声。

- en: |-
    Held-out errors cannot separate bias² from noise.
  zh: |-
    留出误差无法把偏差² 与噪声分开。

- en: |-
    More rows can reduce bias too, so read the learning curve.
  zh: |-
    增加样本也能减小偏差，所以要看学习曲线。

- en: |-
    Check the score, take the largest measured gain, and measure again.
  zh: |-
    检查得分，采取实测收益最大的一步，然后再度量。

- en: |-
    Point to the chapter's checklist. Its optional sections show why the bootstrap misleads, and give cells for a student's own table.
  zh: |-
    提醒学生看本章的检查清单。选读部分说明了自助法为什么会误导，并提供了可用于学生自己数据表的单元格。
