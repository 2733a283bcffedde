- en: |-
    Diagnose your own model
  zh: |-
    诊断你自己的模型

- en: |-
    A laboratory predicts the strength of concrete from its recipe and its age. Its linear model has an RMSE of about 10 megapascals (MPa), which is too much to be useful, and there is money for one improvement. It could cast more specimens and wait for them to harden, or it could pay somebody to build a better model. Which should it choose? And if the error is mostly noise, will either do any good?
  zh: |-
    某实验室根据配方和龄期来预测混凝土的强度。所用线性模型的均方根误差（RMSE）约为 10 兆帕（MPa），大得无法实用，而经费只够做一项改进：要么浇筑更多试件并等待它们硬化，要么花钱请人建一个更好的模型。该选哪一种？如果误差主要来自噪声（noise），这两种办法还有用吗？

- en: |-
    In [Chapter 2](02-bias-and-variance.ipynb) and [Chapter 4](04-overfitting.ipynb) we settled such questions by simulation, where we knew the truth and could draw as many training sets as we liked. The laboratory has one table and no truth, and the same goes for you. How much of the decomposition can still be measured?
  zh: |-
    在[第 2 章](02-bias-and-variance.ipynb)和[第 4 章](04-overfitting.ipynb)中，我们靠模拟来回答这类问题：那时真实函数（truth）是已知的，训练集（training set）也想抽多少就能抽多少。实验室却只有一张表，也不知道真实函数，你的处境同样如此。这时，偏差-方差分解中还有多少是可以度量的？

- en: |-
    In this chapter
  zh: |-
    本章要点

- en: |-
    You will learn to estimate variance from a single data set, to judge how much of the error could be avoided, and to forecast what more rows would buy. Then you will take a real model from diagnosis to remedy to a final test.
  zh: |-
    你将学会只用一个数据集来估计方差（variance），判断误差中有多少可以避免，并预测增加样本能带来多少改进。然后，你将对一个真实的模型走完从诊断、采取对策到最终测试的全过程。

- en: |-
    **Builds on:** [Chapter 3](03-decomposition.ipynb) for the decomposition, [Chapter 5](05-remedies.ipynb) and [Chapter 6](06-ensembles.ipynb) for remedies, [Chapter 10](10-cv-pitfalls.ipynb) for honest splits, and [Chapter 11](11-beyond.ipynb) for the Brier score. **Time:** about 40 minutes for the core, 60 with the optional sections.
  zh: |-
    **先修内容：** [第 3 章](03-decomposition.ipynb)的偏差-方差分解，[第 5 章](05-remedies.ipynb)和[第 6 章](06-ensembles.ipynb)的各种对策，[第 10 章](10-cv-pitfalls.ipynb)中可靠的数据划分，以及[第 11 章](11-beyond.ipynb)的 Brier 分数（Brier score）。**用时：** 核心部分约 40 分钟，连同选读部分约 60 分钟。

- en: |-
    Two fits are enough
  zh: |-
    拟合两次就够了

- en: |-
    To see fits disagree we need at least two training sets, and we can make them from one table. Hold out some rows, cut the rest into two halves with no row in common, and fit the learner to each half. If the rows were drawn independently from one population, the halves are two independent training sets, as good as any that a simulation could draw.
  zh: |-
    要看到拟合模型（fit）之间的分歧，至少需要两个训练集，而用一张表就能得到它们。先留出（hold out）一些样本，把其余的分成没有共同样本的两半，再用学习算法（learner）分别拟合。如果各个样本是从同一个总体（population）中独立抽取的，这两半就是两个独立的训练集，丝毫不逊于模拟抽出的训练集。

- en: |-
    We try this first on the noisy sine wave, so that we can check our answers afterwards. Its inputs are random here, as they would be in a real table. Of 1,000 rows we hold out 200 and give 400 to each half. The learners are a straight line and the nearest-neighbour rule, 1-NN. In the code, `np.split` cuts a list of row numbers at positions 200 and 600.
  zh: |-
    我们先在带噪声的正弦波上试一试，这样事后可以自己核对答案。这里的输入是随机的，与真实的数据表一样。在 1,000 个样本中，我们留出 200 个，两半各分 400 个。学习算法是直线（line）和最近邻规则 1-NN。代码中的 `np.split` 在位置 200 和 600 处把行号列表切开。

- en: |-
    Two panels of held-out points along a sine wave. On the left two straight lines lie almost on top of each other and both miss the wave. On the right two jagged nearest-neighbour fits follow the wave but disagree with each other nearly everywhere.
  zh: |-
    两幅子图，留出样本点沿正弦波分布。左图中，两条直线几乎重合，都偏离了波形。右图中，两条锯齿状的最近邻拟合曲线都跟随波形起伏，但彼此几乎处处不一致。

- en: |-
    **Figure 12.1.** Two fits from each learner, at 40 of the held-out rows. The lines agree with each other and make the same mistakes. The 1-NN fits disagree, and each makes mistakes of its own.
  zh: |-
    **图 12.1** 每个学习算法的两个拟合模型，画在其中 40 个留出样本处。两条直线彼此一致，犯的错误也相同。1-NN 的两个拟合模型则有分歧，各犯各的错误。图中 held-out rows 为留出样本，fit to half 为在其中一半上的拟合，line 为直线，input 为输入，target 为目标值。

- en: |-
    The picture suggests two measurements: how far the fits are from each other, and how much of their error they share. Neither needs the truth.
  zh: |-
    这幅图提示我们可以度量两个量：两个拟合模型彼此相差多远，以及它们的误差有多少是共有的。两者都不需要知道真实函数。

- en: |-
    What they disagree about
  zh: |-
    两者的分歧

- en: |-
    Take one held-out row $(x_0, y_0)$, and write $\hat f_1$ and $\hat f_2$ for the two predictions at $x_0$. They are independent, and they have the same mean, the average fit $\bar f$, and the same variance. Their difference therefore has mean zero, so its expected square is its variance. The variances of independent quantities add, even when we subtract the quantities, and so
  zh: |-
    取一个留出样本 $(x_0, y_0)$，把 $x_0$ 处的两个预测值记为 $\hat f_1$ 和 $\hat f_2$。它们相互独立，均值相同（都是平均拟合 $\bar f$），方差也相同。因此两者之差的均值为零，差的平方的期望就是差的方差。对于相互独立的量，即使把它们相减，方差也是相加的，所以

- en: |-
    Half the squared disagreement is an unbiased estimate of the variance, as you may have found in an exercise of Chapter 2. We did not even use $y_0$.
  zh: |-
    分歧平方的一半是方差的无偏估计，你在第 2 章的一道练习中也许已经发现了这一点。我们甚至没有用到 $y_0$。

- en: |-
    What they share
  zh: |-
    两者共有的部分

- en: |-
    To find the error that the fits share, multiply the two misses, $\hat f_1 - y_0$ and $\hat f_2 - y_0$. For a fixed $y_0$ the two misses are independent, because the halves are independent and neither contains the held-out row. The mean of their product is then the product of their means, which is $(\bar f - y_0)^2$. It remains to average over $y_0 = f + \varepsilon$, where $f$ is the truth at $x_0$. The noise has mean zero, so the cross term vanishes as it did in [Chapter 3](03-decomposition.ipynb):
  zh: |-
    为了找出两个拟合模型共有的误差，把两个偏离量 $\hat f_1 - y_0$ 和 $\hat f_2 - y_0$ 相乘。固定 $y_0$ 时，两个偏离量相互独立，因为两半样本相互独立，而且都不包含这个留出样本。于是，乘积的均值等于均值的乘积，即 $(\bar f - y_0)^2$。最后还要对 $y_0 = f + \varepsilon$ 取平均，其中 $f$ 是真实函数在 $x_0$ 处的值。噪声的均值为零，所以与[第 3 章](03-decomposition.ipynb)一样，交叉项消失：

- en: |-
    The product of the misses is an unbiased estimate of bias² plus noise. Together, the two estimates account for the whole error. For any two misses $a$ and $b$ we have $ab + \tfrac12(a - b)^2 = \tfrac12(a^2 + b^2)$, so the two estimates add up exactly to the average squared error of the two fits.
  zh: |-
    偏离量的乘积是偏差² 加噪声的无偏估计。这两个估计值合起来就是全部误差。对任意两个偏离量 $a$ 和 $b$，都有 $ab + \tfrac12(a - b)^2 = \tfrac12(a^2 + b^2)$，所以这两个估计值之和恰好等于两个拟合模型平方误差的平均值。

- en: |-
    One row gives a very rough estimate, and a product can even be negative. So we average over all the held-out rows, then shuffle and repeat.
  zh: |-
    单个样本给出的估计非常粗糙，乘积甚至可能为负。所以我们对全部留出样本取平均，然后打乱顺序，重复多次。

- en: |-
    **Predict.** The noise variance is $0.3^2 = 0.09$. What should the two numbers be for 1-NN, which copies the target of one nearby row?
  zh: |-
    **先猜一猜。** 噪声方差为 $0.3^2 = 0.09$。1-NN 照搬附近某一个样本的目标值（target），对它来说，这两个数应该各是多少？

- en: |-
    1-NN has almost no bias, so its fits share little but the noise in $y_0$. Each fit copies one noisy target, so the variance is near 0.09 too. The line has almost no variance, and its fits share a large error.
  zh: |-
    1-NN 几乎没有偏差，所以除了 $y_0$ 中的噪声，它的两个拟合模型几乎没有共有的误差；每个拟合模型又都照搬一个带噪声的目标值，所以它的方差也接近 0.09。直线几乎没有方差，它的两个拟合模型共有的误差却很大。

- en: |-
    `bv.decompose`, which we used in [Chapter 6](06-ensembles.ipynb), makes this calculation. Here it is beside `bv.simulate`, which knows the truth and draws fresh training sets of the same size.
  zh: |-
    我们在[第 6 章](06-ensembles.ipynb)用过的 `bv.decompose` 做的正是这个计算。下面把它与 `bv.simulate` 并列比较，后者知道真实函数，会抽取同样大小的全新训练集。

- en: |-
    From one table, and with no knowledge of the sine wave, we have come within about 0.01 of each simulated value. More shuffles would not close the gap, since they reuse the same rows.
  zh: |-
    只凭一张表，在对正弦波一无所知的情况下，我们的每个估计值与模拟值的差别都在约 0.01 以内。多打乱几次也消除不了这点差别，因为用来用去还是同一批样本。

- en: |-
    The method has a price: the estimates describe a learner trained on **one half**, 400 rows here. The model you will use is trained on all the rows, and usually has less variance. So use `decompose` to understand a learner, and cross-validation to tune it.
  zh: |-
    这种方法是有代价的：这些估计值描述的是只用**一半样本**训练的学习算法，这里是 400 个样本。你实际要用的模型是用全部样本训练的，方差通常更小。所以，了解学习算法要用 `decompose`，调参则要用交叉验证（cross-validation）。

- en: |-
    Why the bootstrap misleads (optional)
  zh: |-
    自助法为什么会误导（选读）

- en: |-
    A popular recipe appears to avoid that price. Draw bootstrap samples of the training rows, as bagging does, and fit to each. Report the spread of the fits as variance, and the error of their average as bias² plus noise. Every sample has the full size, and you can have as many as you want.
  zh: |-
    有一种流行的做法似乎不必付出这个代价。像 Bagging 那样，从训练样本中抽取若干自助采样集，分别拟合。把各次拟合的分散程度报告为方差，把它们取平均后的误差报告为偏差² 加噪声。每个采样集都与完整的训练集一样大，而且想要多少个就有多少个。

- en: |-
    **Predict.** Will the bootstrap make the variance of 1-NN look too large, too small or about right? We give both methods the same 20 data sets, and compare each with a simulation at its own training size.
  zh: |-
    **先猜一猜。** 用自助法估计 1-NN 的方差，结果会偏大、偏小，还是大致正确？我们把同样的 20 个数据集交给两种方法，并按各自的训练集大小做模拟，与之比较。

- en: |-
    On average the halves are right. The bootstrap finds little more than half of the variance, 0.049, and reports the missing part as bias² plus noise, 0.136.
  zh: |-
    平均而言，分成两半的方法（halves，下称对半法）是正确的。自助法只找到了方差的一半多一点，即 0.049，漏掉的部分被它算进了偏差² 加噪声，使后者达到 0.136。

- en: |-
    Two panels of dots, one dot for each of 20 data sets, with the true value 0.09 dashed. The estimates from halves cluster on the true value in both panels. The bootstrap estimates lie around 0.13 for bias squared plus noise and around 0.05 for variance.
  zh: |-
    两幅散点子图，20 个数据集各对应一个点，虚线为真值 0.09。在两幅子图中，对半法的估计值都聚集在真值附近。自助法对偏差平方加噪声的估计值在 0.13 左右，对方差的估计值在 0.05 左右。

- en: |-
    **Figure 12.2.** Estimates for 1-NN, a dot for each data set. The bootstrap misses in the same direction again and again, so more rounds would not help.
  zh: |-
    **图 12.2** 对 1-NN 的估计，每个点代表一个数据集。自助法一次又一次地偏向同一个方向，所以增加轮数也无济于事。图中 halves 为对半法，bootstrap 为自助法，true value 为真值，bias² + noise 为偏差² 加噪声，variance 为方差，squared error 为平方误差。

- en: |-
    The trouble is that bootstrap samples overlap. A given row appears in about 63% of them, so in 63% of the fits the nearest neighbour of $x_0$ is the very same row, with the very same noise. The fits agree far more than fits to fresh data would. Their average is the bagged fit to *this* table, which still depends on this table's noise, and the recipe mistakes it for the average fit $\bar f$.
  zh: |-
    问题在于自助采样集相互重叠。任意给定的样本会出现在约 63% 的采样集中，所以在 63% 的拟合模型里，$x_0$ 的最近邻都是同一个样本，带着同样的噪声。这些拟合模型彼此一致的程度，远远超过用全新数据得到的拟合模型。它们的平均是在*这张*表上做 Bagging 的结果，仍然取决于这张表中的噪声，而这种做法却把它误当成了平均拟合 $\bar f$。

- en: |-
    The bootstrap is not always wrong. For a smooth fit with few coefficients and many rows, such as our line, it estimates variance well. It fails when the same row or two decide a prediction in sample after sample, and nothing in its output tells you when that is happening.
  zh: |-
    自助法并不总是出错。对于系数少、样本多的平滑拟合，比如我们的直线，它能很好地估计方差。但如果在一个又一个采样集中，预测值总是由同样的一两个样本决定，它就会失效，而从它的输出中，你完全看不出何时发生了这种情况。

- en: |-
    How much of the error can be avoided?
  zh: |-
    有多少误差可以避免？

- en: |-
    The halves give bias² and noise only as a sum. To see why, imagine a second world with no noise at all, in which the truth is the sine wave plus a ripple so fine that neighbouring rows land on unrelated parts of it. We give the ripple a mean square of 0.09, and fit a polynomial of degree 5 in both worlds.
  zh: |-
    对半法只能给出偏差² 与噪声之和。为了看清原因，设想另有一个完全没有噪声的世界，那里的真实函数是正弦波再叠加一层涟漪；涟漪极其细密，以致相邻样本落在它上面的位置毫不相干。我们让涟漪的均方值等于 0.09，然后在两个世界中分别拟合 5 次多项式。

- en: |-
    In the first world the 0.09 is noise. In the second it is all bias, and a learner that knew about the ripple would make no error. Held-out errors cannot tell the two apart. To separate them you need an assumption, such as a smooth truth, or repeated measurements at the same input.
  zh: |-
    在第一个世界（noisy）里，这 0.09 是噪声。在第二个世界（rippled）里，它全是偏差，而知道涟漪规律的学习算法不会有任何误差。留出误差分辨不出这两种情形。要把它们分开，要么需要某种假设，比如真实函数是平滑的，要么需要在同一输入处重复测量。

- en: |-
    Other learners can still tell us something. Bias² is never negative, so every learner's true bias² plus noise is at least $\sigma^2$. Measure that sum for several quite different **reference learners**, and call the lowest value the **floor**. If your own learner's sum is above the floor, the excess must be bias², because the noise is the same for every learner. We call this excess the **avoidable bias²**, since another learner avoids it. If your sum is 50 and the floor is 30, your avoidable bias² is 20.
  zh: |-
    其他学习算法仍能提供一些信息。偏差² 不可能为负，所以每个学习算法真实的偏差² 加噪声都至少是 $\sigma^2$。对几个差别很大的**参照学习算法**（reference learner）分别度量这个和，把其中的最小值称为**下限**（floor）。如果你自己的学习算法的这个和高于下限，高出的部分必定是偏差²，因为噪声对每个学习算法都是一样的。既然别的学习算法能避免这一部分，我们就称之为**可避免偏差²**（avoidable bias²）。如果你的和是 50，下限是 30，那么你的可避免偏差² 就是 20。

- en: |-
    In a simulation the floor was the true noise $\sigma^2$, the *irreducible error* of [Chapter 2](02-bias-and-variance.ipynb). Here it is only an estimate. Every learner that we try may miss the same pattern, as they would all miss the ripple. That pattern is then counted in the floor, and the true noise can be far lower. The floor is also measured on one table, so luck can put it a little below the noise.
  zh: |-
    在模拟中，下限就是真实的噪声 $\sigma^2$，即[第 2 章](02-bias-and-variance.ipynb)的*不可约误差*（irreducible error）。在这里，它只是一个估计值。我们试过的每个学习算法可能都漏掉了同一种规律，就像它们都会漏掉那道波纹一样。这种规律于是被算进下限，而真实的噪声可能要低得多。下限又是在一张表上度量出来的，所以也可能碰巧略低于噪声。

- en: |-
    One step remains, since halves have fewer rows than the model that you will use. Suppose that the variance is 8 with 200 rows and 4 with 400. Doubling the rows has halved the variance. We assume that this rate continues, and expect 2 with 800 rows. If the cross-validated error with 800 rows is 52 and the floor is 30, the avoidable bias² is what is left: $52 - 30 - 2 = 20$. Only the 52 was measured at that size, so treat the split as rough.
  zh: |-
    还剩一步，因为每一半的样本都少于你最终使用的模型所用的样本。假设样本数为 200 时方差是 8，样本数为 400 时方差是 4。样本加倍使方差减半。我们假定这个速率保持下去，预计样本数为 800 时方差是 2。如果样本数为 800 时交叉验证误差是 52，下限是 30，那么剩下的就是可避免偏差²：$52 - 30 - 2 = 20$。只有 52 是在这个样本数下实际度量的，所以这种拆分只能看作粗略的。

- en: |-
    What would more rows buy?
  zh: |-
    增加样本能带来什么？

- en: |-
    A rule of thumb says that more rows cure variance and do nothing for bias. We can test it on Friedman's problem, a simulation with ten columns and a curved truth. With 500 rows, a linear model and the 10-nearest-neighbour rule both have far more bias² than variance.
  zh: |-
    有一条经验法则说，增加样本能消除方差，对偏差却毫无作用。我们可以用 Friedman 问题来检验它：这是一个有十列输入、真实函数弯曲的模拟问题。样本数为 500 时，线性模型和 10 近邻规则的偏差² 都远大于方差。

- en: |-
    **Predict.** Will either of them gain much from five times the rows?
  zh: |-
    **先猜一猜。** 把样本增加到五倍，它们之中有哪一个会明显受益吗？

- en: |-
    Held-out error at 150, 260 and 450 training rows for two models. The linear model's curve is almost flat. The nearest-neighbour curve starts much higher and falls steadily.
  zh: |-
    两个模型在训练样本数为 150、260 和 450 时的留出误差。线性模型的曲线几乎是平的。最近邻的曲线起点高得多，并且稳步下降。

- en: |-
    **Figure 12.3.** Two learning curves. The linear model has almost stopped improving, and 10-NN has not.
  zh: |-
    **图 12.3** 两条学习曲线（learning curve）。线性模型几乎不再改进，10-NN 却仍在改进。图中 linear 为线性模型，training rows 为训练样本数，held-out MSE 为留出均方误差。

- en: |-
    The rule of thumb holds for the linear model, which cannot follow the curved truth however many rows it sees. It fails for 10-NN. With more rows, the ten nearest neighbours lie closer to $x_0$, so the *bias* falls. The same happens to forests and boosted trees. To learn what rows would buy, read the learning curve.
  zh: |-
    这条经验法则对线性模型成立：无论见到多少样本，它都无法拟合弯曲的真实函数。对 10-NN 却不成立。样本多了，十个最近邻就离 $x_0$ 更近，于是*偏差*下降。随机森林和提升树也是如此。想知道增加样本能带来什么，就去看学习曲线。

- en: |-
    Over a short range, many learning curves follow a **power law**: the error is proportional to $n^{-r}$ for $n$ rows. Two points give the rate $r$, and the rate gives a **forecast**.
  zh: |-
    在不大的范围内，许多学习曲线服从**幂律**（power law）：样本数为 $n$ 时，误差与 $n^{-r}$ 成正比。两个点就能定出速率 $r$，有了速率就能作出**外推预测**（forecast）。

- en: |-
    Real curves flatten, and a measured rate is noisy. So the `forecast` method also looks at the gap between training and held-out error, since a small gap usually leaves little to gain. It gives a 90% interval. In a simulation we can check it against the true error with 2,500 rows.
  zh: |-
    真实的曲线会逐渐变平，度量出的速率也带有噪声。所以 `forecast` 方法还会参考训练误差与留出误差之间的差距，因为差距小通常意味着收益有限。它给出一个 90% 区间。在模拟中，我们可以用样本数为 2,500 时的真实误差（true）来核对它。

- en: |-
    Both intervals cover the truth, the first only just. The linear model's true error is above its whole learning curve, because our 500 rows happen to be easier than average. The intervals must allow for such luck, and so they are wide. Use a forecast to tell "hardly any gain" from "a large gain", and not for its last digit. Unlike bias and noise, a forecast can be checked on real data too: make it from a small part of a large table, and then fit to more of the table.
  zh: |-
    两个区间都覆盖了真值，但第一个只是勉强覆盖。线性模型的真实误差高于它的整条学习曲线，因为我们这 500 个样本碰巧比一般的样本容易预测。区间必须考虑到这种运气，所以很宽。外推预测适合用来区分“几乎没有收益”和“收益很大”，不必在意它的末位数字。与偏差和噪声不同，外推预测在真实数据上也能核对：先用一张大表的一小部分作出预测，再用表中更多的样本去拟合。

- en: |-
    More rows or more flexibility? (optional)
  zh: |-
    增加样本，还是提高灵活性？（选读）

- en: |-
    Here is the laboratory's choice in a simulation. The truth is a wave that speeds up from left to right, the noise variance is 0.25, and the learner is a polynomial. You may have four times the rows, or two extra degrees.
  zh: |-
    下面用模拟来再现实验室面临的选择。真实函数是一条从左到右振荡得越来越快的波形曲线，噪声方差为 0.25，学习算法是多项式。你可以把样本增加到四倍，也可以把多项式的次数加二。

- en: |-
    **Try it.** With 20 rows and degree 5, which is the better buy? Is it still the better buy with 80 rows? At 20 rows, try degrees 1 and 9 too.
  zh: |-
    **动手试试。** 样本数（rows）为 20、次数（degree）为 5 时，哪一种更划算？样本数为 80 时，它还更划算吗？在样本数为 20 时，再试试次数 1 和 9。

- en: |-
    An interactive figure with sliders for rows and degree. On the left, three stacked bars of noise, bias squared and variance show the error now, with four times the rows, and with two more degrees. On the right are learning curves for the present degree and the higher one. More rows shrink the variance and leave the bias; a higher degree shrinks the bias and adds variance.
  zh: |-
    一幅交互图，带有样本数和次数两个滑块。左边是由噪声、偏差平方和方差堆叠而成的三个条形，分别表示当前的误差、样本增加到四倍后的误差，以及次数加二后的误差。右边是当前次数和较高次数的学习曲线。增加样本使方差缩小，偏差不变；提高次数使偏差缩小，方差增大。

- en: |-
    **Figure 12.4.** The error now and after each purchase, and the learning curves of the two degrees. More rows shrink the blue part. A higher degree shrinks the vermilion part and enlarges the blue. Neither touches the grey.
  zh: |-
    **图 12.4** 当前的误差、两种投入之后各自的误差，以及两种次数的学习曲线（learning curve）。增加样本会缩小蓝色部分。提高次数会缩小朱红色部分，同时扩大蓝色部分。两者都不影响灰色部分。图中 now 为当前情形，rows 为样本数，degree 为次数，this degree 为当前次数，noise 为噪声，bias² 为偏差²，variance 为方差，expected squared error 为期望平方误差。

- en: |-
    At 20 rows and degree 5 the rows win, taking the error from 0.39 to 0.33, while the extra degrees add nearly as much variance as they remove bias. At 80 rows the same learner has little variance left, and the extra degrees win. At degree 1 more rows are almost useless, and at degree 9 with 20 rows a higher degree does harm. A diagnosis belongs to a learner *and* a number of rows.
  zh: |-
    样本数为 20、次数为 5 时，增加样本胜出，误差从 0.39 降到 0.33；提高次数虽然减小了偏差，增加的方差却几乎与之相当。样本数为 80 时，同一个学习算法的方差已所剩无几，于是提高次数胜出。次数为 1 时，增加样本几乎没有用；而次数为 9、样本数为 20 时，再提高次数反而有害。诊断针对的是特定的学习算法*以及*特定的样本数。

- en: |-
    A diagnosis: the strength of concrete
  zh: |-
    一次诊断：混凝土的强度

- en: |-
    `bv.diagnose` gathers all this evidence in one call. It asks three questions.
  zh: |-
    `bv.diagnose` 只需调用一次，就能收集上述全部证据。它提出三个问题。

- en: |-
    **Can the score be believed?** It looks for columns that give the target away, identifiers, repeated rows, and changes along the table. It calls these *findings*, and prints them as warnings.
  zh: |-
    **这个分数可信吗？** 它会寻找泄露目标值的列、标识符、重复的样本，以及数据沿表的顺序发生的变化。这些称为*发现*（finding），并以警告（Warning）的形式显示。

- en: |-
    **What would help?** It forecasts the error with five times the rows. On the same folds it also tries five reference learners, and a few changes to your model's settings. If a reference learner, or an average of two or three, beats your model, it is offered as the *alternative*.
  zh: |-
    **怎样做会有帮助？** 它外推预测样本增加到五倍时的误差。它还在同样的折上尝试五个参照学习算法，并尝试对你的模型的设置作几处改动。如果某个参照学习算法，或其中两三个的平均，胜过你的模型，就把它作为*替代模型*（alternative）给出。

- en: |-
    **What kind of error is it?** It splits the error into the floor, avoidable bias² and variance, as we did above.
  zh: |-
    **这是哪一种误差？** 它像上文那样，把误差拆分为下限、可避免偏差² 和方差。

- en: |-
    The answers to the last two give a verdict.
  zh: |-
    由后两个问题的答案得出诊断结论（verdict）。

- en: |-
    Verdict | Meaning
  zh: |-
    诊断结论 | 含义

- en: |-
    `near the floor` | Neither five times the rows nor another model promises to cut the error by a tenth
  zh: |-
    `near the floor` | 接近下限：无论把样本增加到五倍还是换用其他模型，都难以使误差减少十分之一

- en: |-
    `high bias` | There is room to improve, and avoidable bias² is over 2.5 times the variance
  zh: |-
    `high bias` | 高偏差：还有改进余地，且可避免偏差² 超过方差的 2.5 倍

- en: |-
    `high variance` | There is room to improve, and variance is over 2.5 times the avoidable bias²
  zh: |-
    `high variance` | 高方差：还有改进余地，且方差超过可避免偏差² 的 2.5 倍

- en: |-
    `both bias and variance` | There is room to improve, and neither term is so much the larger
  zh: |-
    `both bias and variance` | 偏差与方差兼有：还有改进余地，且两项相差没有那么悬殊

- en: |-
    `unclear` | The rows are too few, the case lies close to the line between two verdicts, or the score is in doubt
  zh: |-
    `unclear` | 不明确：样本太少，或情况接近两种结论的分界线，或分数本身可疑

- en: |-
    We are going to choose remedies by looking at held-out errors, so we first lock away a test set. The laboratory wants to predict *new* mixtures, and the 1,030 rows hold only 315 mixtures, each tested at one or more ages ([Chapter 10](10-cv-pitfalls.ipynb) shows how to find them). We lock away a fifth of the mixtures.
  zh: |-
    我们要根据留出误差来选择对策，所以先封存一个测试集（test set）。实验室想预测的是*新*配方，而这 1,030 个样本只包含 315 种配方，每种配方在一个或多个龄期做过测试（[第 10 章](10-cv-pitfalls.ipynb)介绍了怎样把它们找出来）。我们封存五分之一的配方。

- en: |-
    Can the score be believed?
  zh: |-
    这个分数可信吗？

- en: |-
    Suppose that we forgot about the mixtures. Here are the findings for the linear model.
  zh: |-
    假设我们忘了考虑配方。下面是对线性模型的各项发现。

- en: |-
    The first finding, `duplicates`, says that some rows repeat others. Passing the mixtures as `groups` keeps each one on one side of every split.
  zh: |-
    第一项发现 `duplicates`（重复）是说，有些样本与别的样本完全相同，模型可能在训练过的样本上接受测试；它建议删去副本，或者把副本分在一起。把配方作为 `groups` 传入，每次划分时同一配方就都会分在同一侧。

- en: |-
    The second, `drift`, says that the model misses high in some stretches of the table and low in others. If the rows were in order of time, we would pass their dates as `time`, and test on later rows. This table has no dates, so we pass `time=False`. We should remember, though, that its parts differ: our scores are for mixtures like these, and concrete from another source may be harder to predict.
  zh: |-
    第二项发现 `drift`（漂移）是说，模型在表的某些区段预测偏高，在另一些区段预测偏低。如果样本是按时间排列的，我们就把日期作为 `time` 传入，在较晚的样本上测试。这张表没有日期，所以我们传入 `time=False`。不过要记住，表的各部分并不相同：我们的分数只适用于与表中类似的配方，来自别处的混凝土可能更难预测。

- en: |-
    What would help?
  zh: |-
    怎样做会有帮助？

- en: |-
    **Predict.** The model has nine coefficients and about 800 rows to learn them from. Which verdict do you expect?
  zh: |-
    **先猜一猜。** 这个模型有九个系数，可用来学习这些系数的样本约有 800 个。你预计会得到哪种诊断结论？

- en: |-
    The verdict is `high bias`. The squared error is 113 MPa², an RMSE of about 10.6 MPa. The **baseline**, which always predicts the mean, scores 273, so the model has learnt something. The next steps are listed in order of gain, with 90% intervals in brackets. Another model cuts the error by 65%, while five times as many mixtures would cut it by about 3%. That interval reaches below zero: with bad luck, a fit to more rows can be a little worse.
  zh: |-
    诊断结论是 `high bias`（高偏差）：大部分误差是别的模型能够避免的偏差²，无论用哪些样本学习，它都犯同样的错误。在新的组（new groups）上，平方误差为 113 MPa²，即 RMSE 约为 10.6 MPa。总是预测均值的**基线**（baseline）得分为 273，可见模型确实学到了东西。后续步骤（Next steps）按收益大小排列，括号中是 90% 区间。第一步是换用另一个模型，即梯度提升、极端随机树和样条之和三者的平均，它能使误差减少 65%；第二步说增加配方用处不大，增加到五倍也只能使误差减少约 3%。这个区间的下端低于零：运气不好时，用更多样本得到的拟合也可能稍差一些。

- en: |-
    Learning curves for the linear model on concrete. Training and held-out errors meet a little above 100, and the forecast runs on almost flat. The baseline is a dotted line at 273, and the alternative is a diamond near 40.
  zh: |-
    线性模型在混凝土数据上的学习曲线。训练误差与留出误差在略高于 100 处会合，外推预测几乎水平地延伸。基线是位于 273 的点线，替代模型是 40 附近的菱形。

- en: |-
    **Figure 12.5.** The held-out error has met the training error, and its forecast (dashed) is flat. The alternative (the diamond) is far lower with the same rows. The dotted line is the baseline.
  zh: |-
    **图 12.5** 留出误差已与训练误差会合，它的外推预测（虚线）是平的。使用同样的样本，替代模型（菱形）的误差低得多。点线是基线。图中 Verdict: high bias 表示诊断结论为高偏差，held out 为留出误差，training 为训练误差，forecast 为外推预测及其区间，alternative 为替代模型，baseline 为基线；横轴为训练样本数（对数刻度），纵轴为均方误差。

- en: |-
    The two curves alone do not show that the bias is high. They would also meet at a high level for a good model on noisy data. Only the alternative shows that the error can be avoided.
  zh: |-
    单凭这两条曲线，并不能说明偏差很高。一个好模型用在噪声很大的数据上，两条曲线同样会在高处会合。只有替代模型才能说明这些误差是可以避免的。

- en: |-
    What does the linear model miss? The reference learners give a clue. These figures are for halves, so every error is larger than it would be with all the rows.
  zh: |-
    线性模型漏掉了什么？参照学习算法提供了线索。这些数字是在一半样本上得到的，所以各个误差都比使用全部样本时大。表中 your model 为你的模型，linear 为线性模型，boosting 为梯度提升，random trees 为极端随机树。

- en: |-
    The splines learner fits a smooth curve to each column and adds the curves up. The kernel learner fits a smooth surface to all the columns at once, and the last two are ensembles of trees, which the diagnosis calls gradient boosting and extra trees. Splines alone bring bias² plus noise down from 109 to 37, and so set the floor. Most of what we are missing must be curvature in single columns.
  zh: |-
    样条（splines）学习算法为每一列拟合一条平滑曲线，再把这些曲线相加。核（kernel）学习算法同时对所有列拟合一个平滑曲面，最后两个则是树的集成（ensemble），诊断中分别称为梯度提升（gradient boosting）和极端随机树（extra trees）。仅用样条，就能把偏差² 加噪声从 109 降到 37，下限也就由它给出。可见我们漏掉的必定主要是单个列上的曲线关系。

- en: |-
    The remedy, and a second measurement
  zh: |-
    采取对策，再次度量

- en: |-
    A likely column is age, whose logarithm helped in [Chapter 5](05-remedies.ipynb). Here are the held-out residuals before and after that change.
  zh: |-
    龄期这一列很有可能，在[第 5 章](05-remedies.ipynb)中对它取对数就有过帮助。下面是这一改动前后的留出残差。

- en: |-
    Held-out residuals against age on a log scale. For the model linear in age they form an arch, negative for the youngest and oldest specimens and positive between. For the model linear in log age the arch has mostly gone.
  zh: |-
    留出残差随龄期的变化，龄期采用对数刻度。对于关于龄期线性的模型，残差呈拱形：龄期最短和最长的试件残差为负，中间的为正。对于关于对数龄期线性的模型，拱形已基本消失。

- en: |-
    **Figure 12.6.** The first model predicts too much strength for young and old specimens, and too little for those between. The logarithm removes most of the arch.
  zh: |-
    **图 12.6** 第一个模型高估了龄期短和龄期长的试件的强度，又低估了龄期居中的试件的强度。取对数后，拱形大部分消失了。图中 linear 为使用龄期的线性模型，log age 为使用对数龄期的线性模型；横轴为龄期（天，对数刻度），纵轴为实际值减预测值。

- en: |-
    We now have three candidates, counting the alternative, which comes as an estimator that is ready to fit. `bv.compare` tests them on the same folds. It gives a 95% interval for each error, and for each difference from the best.
  zh: |-
    替代模型本身就是一个可以直接拟合的估计器，算上它，我们现在有三个候选模型。`bv.compare` 在同样的折上测试它们，并为每个误差以及它与最佳模型之差给出 95% 区间。输出中 estimate 为估计值，low 和 high 为区间的两端。

- en: |-
    The logarithm halves the error, to 55, and the alternative brings it down to 39. The alternative's lead over the linear model is far too large to be luck. Its lead over the model with log age is between 16 and 17, but the interval runs from about −8 to 41, so this comparison cannot rule out a tie.
  zh: |-
    取对数使误差减半，降到 55，替代模型又把它降到 39。替代模型对线性模型的领先幅度很大，远非运气所能解释（is better than）。它比使用对数龄期的模型低 16 到 17，但区间大约是从 −8 到 41，所以这次比较不能排除两者不相上下（cannot tell）。

- en: |-
    The alternative was picked as the best of several on these same rows, so its error here is probably a little too low. That is why we kept a test set. Our choices are made, so we unlock it, once.
  zh: |-
    替代模型是在同一批样本上从几个模型中挑出的最好的一个，所以它在这里的误差很可能略微偏低。这正是我们保留测试集的原因。该做的选择都已做完，现在启封测试集，而且只用这一次。

- en: |-
    On new mixtures the RMSE falls from 10.3 to 7.0 MPa with the logarithm, and to just under 6 with the alternative. With only 63 mixtures, each of these could be out by a megapascal or so. The laboratory should pay for the better model first. A diagnosis describes one model, so the laboratory should then diagnose the new one: a more flexible model may well gain from more specimens.
  zh: |-
    在新配方上，取对数使 RMSE 从 10.3 降到 7.0 MPa，替代模型则把它降到略低于 6。由于只有 63 种配方，这些数字都可能有一兆帕左右的出入。实验室应当先把钱花在更好的模型上。一次诊断只针对一个模型，所以实验室接下来应当诊断新模型：更灵活的模型很可能会从更多的试件中受益。

- en: |-
    A checklist
  zh: |-
    检查清单

- en: |-
    **Ask who is in the table.** Do the rows represent the cases you will predict? If not, fix the sample or weight it ([Chapter 8](08-corrections.ipynb)). No diagnosis can see beyond your table.
  zh: |-
    **先问表里都有谁。** 这些样本能代表你将要预测的对象吗？如果不能，就改进抽样，或者给样本加权（[第 8 章](08-corrections.ipynb)）。任何诊断都看不到你的数据表之外的东西。

- en: |-
    **Split as you will predict.** Pass `groups` or `time` where they apply, and lock away a test set if you can spare one.
  zh: |-
    **将来怎样预测，现在就怎样划分。** 在适用时传入 `groups` 或 `time`；如果数据有富余，就封存一个测试集。

- en: |-
    **Put every fitted step in the pipeline,** including scaling, filling in and selection.
  zh: |-
    **把每个需要拟合的步骤都放进流水线**，包括缩放、缺失值填补和特征选择。

- en: |-
    **Diagnose a simple model first.** Deal with the findings, and check that it beats the baseline.
  zh: |-
    **先诊断一个简单的模型。** 处理各项发现，并确认它胜过基线。

- en: |-
    **Change one thing,** starting with the largest measured gain. Near the floor, look for new columns or better measurements.
  zh: |-
    **每次只改一处**，从度量出的收益最大的一步做起。如果已接近下限，就去寻找新的列或更好的测量。

- en: |-
    **Compare** the old model and the new. Judge the change by the error, whatever happens to the verdict.
  zh: |-
    **比较**新旧两个模型。根据误差来评判这项改动，而不管诊断结论怎样变化。

- en: |-
    **Test once,** and report that score with what you tried on the way.
  zh: |-
    **只测试一次**，报告这个得分，同时说明你一路上都尝试过什么。

- en: |-
    A classification: the sex of a penguin (optional)
  zh: |-
    分类实例：企鹅的性别（选读）

- en: |-
    Can we tell a penguin's sex from its species and four body measurements? We start with a decision tree grown to full depth. For classifiers `diagnose` uses the Brier score, the squared error of the predicted probability, so our derivation holds unchanged. (It avoids the error rate, which can pass bias off as variance, as [Chapter 11](11-beyond.ipynb) showed.) In the code, `get_dummies` turns the species into columns of zeros and ones.
  zh: |-
    根据企鹅的种类和四项身体测量数据，能判断它的性别吗？我们从一棵完全生长的决策树开始。对于分类器，`diagnose` 使用 Brier 分数，即预测概率的平方误差，所以前面的推导原样成立。（它不用错误率，因为[第 11 章](11-beyond.ipynb)已经说明，错误率可能让偏差冒充方差。）代码中的 `get_dummies` 把种类转换成若干个取值为零或一的列。

- en: |-
    The verdict is `high variance`. The Brier score is 0.111, against 0.25 for a baseline that always predicts the share of each sex. Another model promises the most. More rows may cut the error by about a fifth, but the recent fall in the learning curve could be luck. The intervals for more rows and for larger leaves both include zero.
  zh: |-
    诊断结论是 `high variance`（高方差）：它的预测取决于用哪些样本来学习。Brier 分数为 0.111，而总是预测各性别所占比例（class shares）的基线为 0.25。三个后续步骤依次是：换用梯度提升与核模型的平均；增加样本，但学习曲线没有明显下降，所以可能用处不大；加大叶结点。换用模型的希望最大。增加样本也许能使误差减少约五分之一，但学习曲线末段的下降可能只是运气。增加样本和加大叶结点的区间都包含零。

- en: |-
    Learning curves for a full tree on the penguins. The training error is zero throughout, and the held-out Brier score falls unevenly to 0.11, with a forecast that goes on falling slowly. The alternative lies near 0.06, and the baseline at 0.25.
  zh: |-
    完全生长的决策树在企鹅数据上的学习曲线。训练误差始终为零，留出 Brier 分数起伏着降到 0.11，外推预测继续缓慢下降。替代模型位于 0.06 附近，基线位于 0.25。

- en: |-
    **Figure 12.7.** The opposite of Figure 12.5: the tree makes no error on its training rows, and a large one on held-out rows.
  zh: |-
    **图 12.7** 与图 12.5 恰好相反：这棵树在训练样本上没有误差，在留出样本上的误差却很大。图中 Verdict: high variance 表示诊断结论为高方差，Brier score 为 Brier 分数，held out 为留出误差，training 为训练误差，forecast 为外推预测，alternative 为替代模型，baseline 为基线。

- en: |-
    The alternative is an average of two models. A simpler learner with little variance may do as well, so we try logistic regression, and diagnose that.
  zh: |-
    替代模型是两个模型的平均。方差小而又更简单的学习算法也许同样好，所以我们试试逻辑斯谛回归（logistic regression），并对它作诊断。

- en: |-
    The Brier score has fallen to 0.064, and the verdict is `near the floor`. No reference learner does clearly better, and more rows would probably do little, so the advice is to look for new information, such as another measurement of each bird. This does not prove that the remaining error is noise. It says that nothing we tried can remove much of it.
  zh: |-
    Brier 分数降到了 0.064，诊断结论是 `near the floor`（接近下限）。没有哪个参照学习算法明显更好，增加样本多半也用处不大，所以它建议寻找新的信息（Look for new information），例如对每只企鹅再多测量一项。这并不能证明剩下的误差就是噪声，只是说我们试过的办法都无法消除其中的多少。

- en: |-
    Your own table (optional)
  zh: |-
    你自己的数据表（选读）

- en: |-
    The next three cells run as they stand, on the cars of earlier chapters. To use your own data, open this chapter as a notebook and edit the first of them. Drop identifiers, free text, and any column that will not be known when you predict. If the target is a class, use a classifier such as `LogisticRegression()`. Keep confidential data on your own computer, and off a public service such as Binder.
  zh: |-
    下面三个单元格无需修改即可运行，用的是前几章的汽车数据。要换成你自己的数据，请以笔记本形式打开本章，修改其中的第一个单元格。请删去标识符、自由文本，以及任何在预测时还无法得知的列。如果目标值是类别，请使用 `LogisticRegression()` 之类的分类器。保密数据要留在你自己的电脑上，不要传到 Binder 这样的公共服务上。

- en: |-
    The preparation goes inside a pipeline, so that it is learnt afresh from each training set. It fills in missing numbers, scales them, and turns every other column into indicators of its categories. Convert any other dates to numbers first.
  zh: |-
    预处理放在流水线（pipeline）内部，这样它在每个训练集上都会重新学习。它会填补缺失的数值，对数值进行缩放，并把其他各列转换成表示各个类别的指示变量。如果还有其他日期，请先把它转换成数值。

- en: |-
    The last cell drops rows without a target, and makes the diagnosis.
  zh: |-
    最后一个单元格删去没有目标值的样本，然后做出诊断。

- en: |-
    For the cars there is a finding. They are listed by year, and the model's misses change over the years. To see how well it predicts cars of later years, set `when = "year"` and run the three cells again. These are the findings that you may meet.
  zh: |-
    对汽车数据有一项发现（Warning）。汽车是按年份排列的，而模型的偏离量随年份变化。所以第一个后续步骤是先处理这条警告，再重新诊断；其余两步是换用替代模型和增加样本，后者用处不大。要看它对较晚年份的汽车预测得怎样，请设置 `when = "year"`，再运行一遍这三个单元格。你可能遇到的发现如下。

- en: |-
    Finding | Meaning | What to do
  zh: |-
    发现 | 含义 | 怎么办

- en: |-
    `leak` | A few columns give the target almost exactly | Drop them, unless you will know them when you predict
  zh: |-
    `leak` | 泄漏：少数几列几乎就能精确地给出目标值 | 删去它们，除非预测时确实能够得知

- en: |-
    `id` | A column has a different value in nearly every row | Drop it
  zh: |-
    `id` | 标识符：某一列几乎在每个样本中都取不同的值 | 删去它

- en: |-
    `duplicates` | Rows repeat, or share a value that the model learns by heart | Remove the copies, or pass `groups`
  zh: |-
    `duplicates` | 重复：样本重复出现，或者共有某个被模型死记下来的值 | 删去副本，或传入 `groups`

- en: |-
    `drift` | Later rows differ from earlier ones | Pass `time`
  zh: |-
    `drift` | 漂移：较晚的样本与较早的不同 | 传入 `time`

- en: |-
    `imbalance` | Rebalancing has distorted the probabilities, or a class is very rare | Remove the rebalancing, or gather more of that class
  zh: |-
    `imbalance` | 类别不平衡：再平衡扭曲了概率，或者某个类别非常稀少 | 取消再平衡，或多收集该类别的样本

- en: |-
    `not_converged` | The fit stopped too early | Raise `max_iter`, or scale the columns
  zh: |-
    `not_converged` | 未收敛：拟合停止得太早 | 增大 `max_iter`，或对各列进行缩放

- en: |-
    A diagnosis without findings does not prove that the table is sound. These checks find only the common faults.
  zh: |-
    诊断没有任何发现，并不能证明数据表没有问题。这些检查只能找出常见的毛病。

- en: |-
    Recap
  zh: |-
    小结

- en: |-
    Fit to two disjoint halves. On held-out rows, half the squared disagreement estimates variance, and the product of the misses estimates bias² plus noise.
  zh: |-
    在互不相交的两半样本上分别拟合。在留出样本上，用分歧平方的一半估计方差，用偏离量的乘积估计偏差² 加噪声。

- en: |-
    Those estimates describe the learner at the size of one half, and assume independent rows or groups.
  zh: |-
    这些估计值描述的是只用一半样本训练的学习算法，并且假定各样本或各分组相互独立。

- en: |-
    Held-out errors cannot separate bias² from noise. The lowest bias² plus noise among several learners is the floor, and the noise may be far below it.
  zh: |-
    留出误差无法把偏差² 与噪声分开。几个学习算法中最小的偏差² 加噪声就是下限，而噪声可能远低于它。

- en: |-
    More rows can reduce bias as well as variance. Forecast their effect from the learning curve.
  zh: |-
    增加样本既能减小方差，也可能减小偏差。要根据学习曲线来外推预测它的效果。

- en: |-
    Check that the score can be believed, take the step with the largest measured gain, and measure again.
  zh: |-
    先确认分数可信，再采取度量出的收益最大的一步，然后重新度量。

- en: |-
    Exercises
  zh: |-
    练习

- en: |-
    Predict: how much does halving matter?
  zh: |-
    预判：样本减半的影响有多大？

- en: |-
    You fit least squares, without an intercept, to 300 rows with 60 independent Gaussian columns. The truth is linear and $\sigma^2 = 1$. `decompose` holds out a fifth of the rows. Will the variance it reports be about the same as that of your fit, twice as large, or more? Use $\sigma^2 p/(n - p - 1)$ from [Chapter 3](03-decomposition.ipynb).
  zh: |-
    你用不带截距的最小二乘拟合 300 个样本，数据有 60 个相互独立且服从正态分布的列。真实函数是线性的，且 $\sigma^2 = 1$。`decompose` 会留出五分之一的样本。与你的拟合模型的方差相比，它报告的方差会是大致相同、两倍，还是更大？请使用[第 3 章](03-decomposition.ipynb)的公式 $\sigma^2 p/(n - p - 1)$。

- en: |-
    About four times as large. Each half has 120 rows, for a variance of $60/59 = 1.02$, while all 300 rows give $60/239 = 0.25$. Variance climbs steeply as $n$ comes down towards $p$. The estimate from one data set, 0.83, is a rough answer to a question about 120 rows. This is why `diagnose` carries the variance forward to nearly full size before it splits the error.
  zh: |-
    大约是四倍。每一半有 120 个样本，方差为 $60/59 = 1.02$，而用全部 300 个样本时，方差为 $60/239 = 0.25$。当 $n$ 减小并逼近 $p$ 时，方差会急剧上升。由一个数据集得到的估计值是 0.83；如果问的是 120 个样本时的方差，这是一个粗略的回答。正因如此，`diagnose` 在拆分误差之前，要先把方差外推到接近全部样本的规模。

- en: |-
    Derive: what the bootstrap reports for 1-NN
  zh: |-
    推导：自助法对 1-NN 会报告什么结果

- en: |-
    In a large table, each row is left out of a bootstrap sample with probability $q = e^{-1}$, nearly independently of the others. Suppose that the truth is constant near $x_0$, and that we draw very many samples. Find the chance $c_j$ that 1-NN uses the $j$-th nearest row of the table. Then find what the bootstrap reports, on average, for bias² plus noise and for variance.
  zh: |-
    在一张很大的表中，每个样本未被某个自助采样集抽中的概率为 $q = e^{-1}$，且各样本之间几乎相互独立。假设真实函数在 $x_0$ 附近是常数，并且我们抽取了非常多的采样集。求 1-NN 用到表中第 $j$ 近的样本的概率 $c_j$。再求平均而言，自助法报告的偏差² 加噪声和方差各是多少。

- en: |-
    The $j$-th row is used when it is present and the $j - 1$ nearer ones are absent, so $c_j = (1 - q)\,q^{j-1}$. The average of the bootstrap fits is $f + \sum_j c_j \varepsilon_j$, where $\varepsilon_j$ is the noise in row $j$. Its expected squared miss of $y_0$ is $\sigma^2(1 + \sum_j c_j^2)$, and the geometric series gives
  zh: |-
    当第 $j$ 近的样本被抽中，而更近的 $j - 1$ 个都未被抽中时，用到的就是它，所以 $c_j = (1 - q)\,q^{j-1}$。自助法各次拟合的平均为 $f + \sum_j c_j \varepsilon_j$，其中 $\varepsilon_j$ 是样本 $j$ 的噪声。这个平均相对于 $y_0$ 的偏离量，其平方的期望为 $\sigma^2(1 + \sum_j c_j^2)$，由等比级数求和可得

- en: |-
    So it reports $1.462\,\sigma^2$ for bias² plus noise. Each single fit still has error $2\sigma^2$, which leaves $0.538\,\sigma^2$ for variance. Both should be $\sigma^2$. With $\sigma^2 = 0.09$ the bootstrap reports 0.132 and 0.048, where its dots gather in Figure 12.2.
  zh: |-
    所以，它报告的偏差² 加噪声为 $1.462\,\sigma^2$。单个拟合模型的误差仍是 $2\sigma^2$，于是留给方差的只有 $0.538\,\sigma^2$。这两项本来都应该是 $\sigma^2$。当 $\sigma^2 = 0.09$ 时，自助法报告的两个值分别为 0.132 和 0.048，正是图 12.2 中自助法的点聚集的位置。

- en: |-
    Derive: halves that overlap
  zh: |-
    推导：相互重叠的两半

- en: |-
    To get larger training sets, a colleague lets the two halves share some rows. Take the simplest learner, the mean of $n$ independent targets with variance $\sigma^2$. If the two training sets have $s$ rows in common, what is the expected value of $\tfrac12(\hat f_1 - \hat f_2)^2$?
  zh: |-
    为了得到更大的训练集，一位同事让两半共用一些样本。考虑最简单的学习算法：对 $n$ 个相互独立、方差为 $\sigma^2$ 的目标值求均值。如果两个训练集有 $s$ 个共同的样本，$\tfrac12(\hat f_1 - \hat f_2)^2$ 的期望是多少？

- en: |-
    The shared rows cancel in the difference. That leaves $2(n - s)$ independent targets, each multiplied by $\pm 1/n$, so
  zh: |-
    共同的样本在相减时抵消，剩下 $2(n - s)$ 个相互独立的目标值，每个都乘以 $\pm 1/n$，所以

- en: |-
    The true variance is $\sigma^2/n$, so the share of it that goes missing is the share of rows in common. With $n = 50$ and $\sigma^2 = 1$, sharing 0, 25 and 40 rows gives 0.020, 0.010 and 0.004. For the same reason, the spread among the fits in cross-validation, whose training sets share most of their rows, understates the variance.
  zh: |-
    真实的方差是 $\sigma^2/n$，所以共同样本占多大比例，方差就漏掉多大比例。当 $n = 50$、$\sigma^2 = 1$ 时，共用 0、25 和 40 个样本，得到的结果分别为 0.020、0.010 和 0.004。同样的道理，交叉验证的各个训练集共用大部分样本，所以用其中各次拟合的分散程度来估计方差，结果会偏低。

- en: |-
    Spot the error: a world without noise
  zh: |-
    找错：没有噪声的世界

- en: |-
    A faulty join has left four copies of every row in a table of sine data. An analyst runs `bv.decompose` with 1-NN and reports: "Bias² plus noise is zero to two decimal places. The noise can be no larger, so these data have none." Which step of our derivation has failed, and what is the repair?
  zh: |-
    由于一次表连接操作出错，一张正弦数据表中的每一行都变成了四份。一位分析师用 1-NN 运行 `bv.decompose` 后报告说：“保留两位小数时，偏差² 加噪声为零。噪声不可能比它更大，所以这些数据没有噪声。”我们的推导中哪一步不再成立？该怎样补救？

- en: |-
    Both uses of independence fail. A held-out row nearly always has a copy in at least one half, so that fit's miss is zero, and so is the product. The halves also share copies with each other, which hides variance. Remove the copies, or pass `groups` so that they stay together. With groups, both terms return to about 0.09 or 0.10.
  zh: |-
    用到独立性的两处都不成立了。留出样本几乎总是在至少其中一半里有副本，于是那个拟合模型的偏离量为零，乘积也就为零。两半之间也含有同一样本的副本，这又掩盖了方差。应当删去副本，或者传入 `groups`，使各份副本始终分在一起。按组划分后，两项都回到了 0.09 或 0.10 左右。

- en: |-
    Code: where is the error?
  zh: |-
    编程：误差出在哪里？

- en: |-
    The result of `decompose` has a table `per_point`, with the terms for each row. Decompose the first linear model of concrete (`X`, `y` and `groups` are still defined), and average the terms within four bands of age, ending at 7, 28, 100 and 365 days. Where is each term largest? Would more rows put those specimens right?
  zh: |-
    `decompose` 的结果中有一张表 `per_point`，列出了每个样本的各个分解项。请分解混凝土数据上第一个线性模型的误差（`X`、`y` 和 `groups` 仍然可用），把龄期分成分别截至 7、28、100 和 365 天的四段，在每一段内对各项取平均。每一项在哪里最大？增加样本能纠正对这些试件的预测吗？

- en: |-
    Bias² plus noise is largest at the two ends of the arch in Figure 12.6: 159 for the first week and 211 beyond 100 days, against 69 for the rest of the first four weeks. Variance peaks for the oldest specimens, which are few and far from the others, so that a small change of slope moves their predictions a long way. Even there it is only 24, so more rows would leave most of the error in place.
  zh: |-
    偏差² 加噪声在图 12.6 中拱形的两端最大：第一周为 159，100 天以后为 211，而前四周的其余时间只有 69。方差在龄期最长的试件上最大：这些试件数量少，又远离其他试件，斜率稍有变化，对它们的预测就会大幅变动。但即使在那里，方差也只有 24，所以增加样本之后，大部分误差仍会留下来。

- en: |-
    Check yourself
  zh: |-
    自测

- en: |-
    Question 1
  zh: |-
    问题 1

- en: |-
    You fit a learner to each of two halves of your training rows. At each held-out row you multiply the two fits' misses. What does the average of these products estimate?
  zh: |-
    你把训练样本分成两半，分别拟合一个学习算法。在每个留出样本上，把两个拟合模型的偏离量相乘。这些乘积的平均值估计的是什么？

- en: |-
    The variance of the learner.
  zh: |-
    学习算法的方差。

- en: |-
    The squared error of the learner.
  zh: |-
    学习算法的平方误差。

- en: |-
    The bias² plus noise of the learner.
  zh: |-
    学习算法的偏差² 加噪声。

- en: |-
    Answers
  zh: |-
    答案

- en: |-
    **No.** That comes from half the squared disagreement, which needs no targets.
  zh: |-
    **不对。** 方差来自两者分歧的平方的一半，它不需要目标值。

- en: |-
    **No.** That is the product of one fit's miss with itself.
  zh: |-
    **不对。** 那是一个拟合模型的偏离量与它自身的乘积。

- en: |-
    **Right.** The two misses share the bias and the noise, and their independent parts average out.
  zh: |-
    **正确。** 两个偏离量共有偏差和噪声，而彼此独立的部分在平均时相互抵消。

- en: |-
    Question 2
  zh: |-
    问题 2

- en: |-
    Your model's bias² plus noise is 50, and the lowest among the reference learners is 30. Leaving aside sampling error, what follows?
  zh: |-
    你的模型的偏差² 加噪声为 50，而各个参照学习算法中最低的是 30。撇开抽样误差不谈，由此可以推出什么？

- en: |-
    Your bias² is 20 or less.
  zh: |-
    你的偏差² 不超过 20。

- en: |-
    Your bias² is 20 or more.
  zh: |-
    你的偏差² 不低于 20。

- en: |-
    Your bias² is 30 or more.
  zh: |-
    你的偏差² 不低于 30。

- en: |-
    **No.** If the noise were 10, your bias² would be 40.
  zh: |-
    **不对。** 假如噪声是 10，你的偏差² 就是 40。

- en: |-
    **Right.** The noise is no more than 30, so at least 20 of the 50 is bias².
  zh: |-
    **正确。** 噪声不超过 30，所以这 50 中至少有 20 是偏差²。

- en: |-
    **No.** If the best reference learner had no bias, the noise would be 30 and your bias² 20.
  zh: |-
    **不对。** 假如最好的参照学习算法没有偏差，噪声就是 30，你的偏差² 就是 20。

- en: |-
    Question 3
  zh: |-
    问题 3

- en: |-
    A nearest-neighbour model gets the verdict `high bias`. What is the best guide to whether more rows would help it?
  zh: |-
    一个最近邻模型得到的诊断结论是 `high bias`。要判断增加样本对它有没有帮助，最好的依据是什么？

- en: |-
    The slope at the end of its learning curve.
  zh: |-
    它的学习曲线末端的斜率。

- en: |-
    The share of its error that is variance.
  zh: |-
    方差在它的误差中的占比。

- en: |-
    Its lead over predicting the mean.
  zh: |-
    它比预测均值领先的幅度。

- en: |-
    **Right.** If the error is still falling, more rows should help, whichever term they reduce.
  zh: |-
    **正确。** 如果误差仍在下降，增加样本就应该有帮助，不论减小的是哪一项。

- en: |-
    **No.** More rows bring the neighbours closer, which reduces bias too.
  zh: |-
    **不对。** 样本多了，近邻就更近，偏差也会随之减小。

- en: |-
    **No.** That shows how much it has learnt, and not whether it is still improving.
  zh: |-
    **不对。** 这说明的是它已经学到了多少，而不是它是否还在改进。

- en: |-
    Question 4
  zh: |-
    问题 4

- en: |-
    After a change, your cross-validated error halves, but the verdict is still `high bias`. What should you do?
  zh: |-
    做了一项改动后，你的交叉验证误差减半了，但诊断结论仍是 `high bias`。你应该怎么做？

- en: |-
    Undo the change, and try a different one.
  zh: |-
    撤销这项改动，换一项改动试试。

- en: |-
    Keep the change, and restrain the model more.
  zh: |-
    保留这项改动，并进一步约束模型。

- en: |-
    Keep the change, and try the alternative.
  zh: |-
    保留这项改动，并试试替代模型。

- en: |-
    **No.** A change is judged by the error. The verdict describes what remains.
  zh: |-
    **不对。** 评判一项改动要看误差。诊断结论描述的是剩下的误差。

- en: |-
    **No.** Restraint cuts variance, which is the smaller part here.
  zh: |-
    **不对。** 约束减小的是方差，而方差在这里只占较小的部分。

- en: |-
    **Right.** The change helped, and the verdict says that another model avoids part of the error that is left.
  zh: |-
    **正确。** 这项改动有帮助，而诊断结论表明，剩下的误差中有一部分是别的模型能够避免的。

- en: |-
    Assignment
  zh: |-
    作业

- en: |-
    Practise estimating bias and variance without the truth in [assignment 12](../assignments/release/12-your-model.ipynb).
  zh: |-
    请在[作业 12](../assignments/release/12-your-model.ipynb) 中练习如何在不知道真实函数的情况下估计偏差和方差。

- en: |-
    Sources
  zh: |-
    参考文献

- en: |-
    Webb and Conilione (2002), *Estimating bias and variance from data*, manuscript, Monash University. On how to draw the training sets when there is only one table.
  zh: |-
    Webb and Conilione (2002), *Estimating bias and variance from data*, 手稿, Monash University。讨论只有一张数据表时如何抽取训练集。

- en: |-
    Efron and Tibshirani (1997), [Improvements on cross-validation: the .632+ bootstrap method](https://doi.org/10.1080/01621459.1997.10474007), Journal of the American Statistical Association 92(438). How the overlap of bootstrap samples affects estimates of error, and a correction.
  zh: |-
    Efron and Tibshirani (1997), [Improvements on cross-validation: the .632+ bootstrap method](https://doi.org/10.1080/01621459.1997.10474007), Journal of the American Statistical Association 92(438)。说明了自助采样集的重叠如何影响误差估计，并给出一种校正方法。

- en: |-
    Yang, Yu, You, Steinhardt and Ma (2020), [Rethinking bias-variance trade-off for generalization of neural networks](https://arxiv.org/abs/2002.11328), ICML. Bias and variance measured on real data, for neural networks.
  zh: |-
    Yang, Yu, You, Steinhardt and Ma (2020), [Rethinking bias-variance trade-off for generalization of neural networks](https://arxiv.org/abs/2002.11328), ICML。在真实数据上度量了神经网络的偏差和方差。

- en: |-
    Viering and Loog (2023), [The shape of learning curves: a review](https://doi.org/10.1109/TPAMI.2022.3220744), IEEE Transactions on Pattern Analysis and Machine Intelligence 45. Read it before extrapolating a learning curve.
  zh: |-
    Viering and Loog (2023), [The shape of learning curves: a review](https://doi.org/10.1109/TPAMI.2022.3220744), IEEE Transactions on Pattern Analysis and Machine Intelligence 45。外推学习曲线之前，请先读一读这篇文章。

- en: |-
    Yeh (1998), [Modeling of strength of high-performance concrete using artificial neural networks](https://doi.org/10.1016/S0008-8846%2898%2900165-3), Cement and Concrete Research 28(12). The source of the concrete data.
  zh: |-
    Yeh (1998), [Modeling of strength of high-performance concrete using artificial neural networks](https://doi.org/10.1016/S0008-8846%2898%2900165-3), Cement and Concrete Research 28(12)。混凝土数据的出处。
