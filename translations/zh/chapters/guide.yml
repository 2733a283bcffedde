- en: |-
    A guide to bvlib
  zh: |-
    bvlib 使用指南

- en: |-
    `bvlib` tells you what holds a scikit-learn model back, what more rows or another model would buy, and whether its score can be believed. To install it, run `pip install .` in a copy of this course's repository, or `pip install git+ADDRESS` with the repository's address. The [reference](reference.md) lists every function and option.
  zh: |-
    `bvlib` 告诉你：是什么限制了一个 scikit-learn 模型，增加样本或换用其他模型能带来多少改进，以及它的分数是否可信。安装时，可以在本课程仓库的副本中运行 `pip install .`，也可以运行 `pip install git+ADDRESS`，把其中的地址换成仓库的地址。[参考手册](reference.md)列出了所有函数和选项。

- en: |-
    Start with a diagnosis
  zh: |-
    从诊断开始

- en: |-
    `diagnose` needs an estimator and data, and nothing else.
  zh: |-
    `diagnose` 只需要一个估计器（estimator）和数据。

- en: |-
    Warnings about the score come first, if there are any. Then come the verdict, the error beside that of predicting the mean, and the next steps in order of gain. Each gain has a 90% interval. [Chapter 12](12-your-model.ipynb) explains the verdicts and the warnings.
  zh: |-
    如果有关于分数的警告（Warning），它们排在最前面。接着是诊断结论（这里是高方差）、与预测均值相对照的误差，以及按收益大小排列的后续步骤（Next steps）：这里依次是换用替代模型、加大叶结点和把样本增加到五倍。每项收益都附有 90% 区间。[第 12 章](12-your-model.ipynb)解释了各种诊断结论和警告。

- en: |-
    A learning curve for a fully grown tree. Training error is zero at every size. Held-out error is far below the baseline and falls slowly, with a forecast and its interval beyond the last size. The alternative lies at about half the tree's error.
  zh: |-
    一棵完全生长的决策树的学习曲线。无论样本量多大，训练误差都是零。留出误差远低于基线，并缓慢下降，最后一个样本量之后是外推预测及其区间。替代模型的误差约为这棵树的一半。

- en: |-
    **The evidence.** The tree fits its training rows perfectly. Its held-out error is carried forward to five times the rows (dashed), and is likely to stay above what the alternative (the diamond) reaches already.
  zh: |-
    **诊断依据。** 这棵树完美地拟合了训练样本。把它的留出误差外推到五倍的样本（虚线），很可能仍高于替代模型（菱形）现在就已达到的水平。图中 Verdict: high variance 表示诊断结论为高方差，held out 为留出误差，training 为训练误差，forecast 为外推预测，alternative 为替代模型，baseline 为基线，training rows 为训练样本数。

- en: |-
    Every part of the diagnosis is also an attribute.
  zh: |-
    诊断的每个部分也都是一个属性。

- en: |-
    `alternative` is `None` unless another model's lead is larger than its standard error.
  zh: |-
    只有当另一个模型的领先幅度大于该幅度的标准误时，`alternative` 才不是 `None`。

- en: |-
    Is another model really better?
  zh: |-
    另一个模型真的更好吗？

- en: |-
    `compare` tests models on the same folds. It gives a 95% interval for each one's expected error, and for the difference between any two. Judge by the difference: two models' own intervals can overlap although one is clearly better.
  zh: |-
    `compare` 在同样的折上测试各个模型。它为每个模型的期望误差以及任意两个模型之差给出 95% 区间。要根据差值来判断：即使一个模型明显更好，两个模型各自的区间也可能重叠。

- en: |-
    `comparison.difference("alternative", "tree")` has the `estimate`, `low` and `high` of the first error minus the second. The tree's error differs from the 14.5 above because the folds differ. Leave out `n_repeats=1` for a steadier answer at three times the cost.
  zh: |-
    `comparison.difference("alternative", "tree")` 给出第一个误差减去第二个误差的 `estimate`、`low` 和 `high`。这棵树的误差与上面的 14.5 不同，是因为折的划分不同。去掉 `n_repeats=1`，结果会更稳定，但计算量是现在的三倍。

- en: |-
    Tune a setting
  zh: |-
    调节一项设置

- en: |-
    A function whose name ends in `_curve` repeats its measurement along one parameter, on the same splits. Here `decomposition_curve` tries larger leaves.
  zh: |-
    名称以 `_curve` 结尾的函数，会在同一组划分上，对某个参数的各个取值重复度量。这里用 `decomposition_curve` 尝试更大的叶结点。

- en: |-
    Larger leaves first cut the variance, and then add bias. At 30 the variance rises again. The tree then has only a few leaves, with large steps between them, and the places of those steps change from fit to fit.
  zh: |-
    随着叶结点变大，先是方差降低，随后偏差增大。取 30 时方差再次上升。这时树只有几个叶结点，叶结点之间的台阶很大，而台阶的位置在每次拟合中都不同。

- en: |-
    One data set cannot tell bias² from noise, so they come as a sum unless you pass `noise_variance`. The figures also describe a model trained on half of the rows that are not held out, because the method needs two fits that share no row. So use the decomposition to understand, and cross-validation to choose.
  zh: |-
    单凭一个数据集无法区分偏差² 与噪声，所以除非你传入 `noise_variance`，否则给出的是两者之和。另外，这些数字所描述的模型，只用了未留出样本中的一半来训练，因为这种方法需要两个训练样本互不重叠的拟合模型。所以，理解模型用分解，选择模型用交叉验证（cross-validation）。

- en: |-
    The lowest of several errors is optimistic. To estimate the error of choosing and then fitting, nest the choice inside another cross-validation.
  zh: |-
    多个误差中最低的那一个是偏乐观的。要估计“先选择、再拟合”这整个流程的误差，应把选择过程嵌套在另一层交叉验证里。

- en: |-
    Rows that belong together
  zh: |-
    属于同一组的样本

- en: |-
    If several rows come from one person, firm or batch, pass `groups`. No group is then split between training and testing, so the error is that for *new* groups. The concrete table tests each mixture at several ages. This example and the next two run by themselves.
  zh: |-
    如果有多个样本来自同一个人、同一家公司或同一批次，请传入 `groups`。这样就不会有哪个组被拆到训练和测试两边，得到的误差也就是在*新*组上的误差。混凝土数据表中的每种配方在几个龄期做过测试。这个例子和接下来的两个例子都可以单独运行。

- en: |-
    Without `groups` the forest is tested on mixtures that it has seen, and looks better than it is.
  zh: |-
    不传入 `groups` 时，森林是在它见过的配方上接受测试的，看起来比实际更好。

- en: |-
    Rows in order of time
  zh: |-
    按时间排列的样本

- en: |-
    If you will predict later rows, pass `time`, with a date or any other sortable value for each row. Every test row is then later than the rows trained on. A datetime index on `X` is used as `time` by default, and `time=False` switches that off.
  zh: |-
    如果你要预测的是较晚的样本，请传入 `time`，为每个样本给出日期或其他任何可排序的值。这样，每个测试样本都晚于用来训练的样本。`X` 的日期时间索引默认被用作 `time`，传入 `time=False` 可以关闭这一行为。

- en: |-
    Cars became more economical over the years, which shuffled folds hide. `diagnose`, `compare` and the other functions for real data take `groups` and `time` too, and `sample_weight` if some rows count for more.
  zh: |-
    汽车逐年变得更省油，而打乱顺序的折掩盖了这一点。`diagnose`、`compare` 以及其他用于真实数据的函数也都接受 `groups` 和 `time`；如果有些样本应占更大的权重，还可以传入 `sample_weight`。

- en: |-
    Your own metric
  zh: |-
    你自己的评价指标

- en: |-
    `scoring` takes a scikit-learn scorer, its name, or several. Each adds a column. The first one chooses the best value or model, and a higher score is better.
  zh: |-
    `scoring` 接受一个 scikit-learn 评分器或它的名称，也可以是多个。每个评分器增加一列。第一个评分器用来选出最佳的取值或模型，分数越高越好。

- en: |-
    `diagnose` and `decompose` take no `scoring`, since they need a loss that splits into bias² and variance. Every result has `to_frame()` and `plot()`, and a second run gives the same numbers.
  zh: |-
    `diagnose` 和 `decompose` 不接受 `scoring`，因为它们需要能分解为偏差² 和方差的损失。每个结果都有 `to_frame()` 和 `plot()` 方法，再运行一次也会得到相同的数字。

- en: |-
    Long jobs
  zh: |-
    耗时较长的任务

- en: |-
    A job that takes more than two seconds shows a progress bar, and Ctrl-C (or the stop button in Jupyter) ends it. `n_jobs=-1` uses every core, and pays once a fit takes a tenth of a second or so. Beyond one machine, hand the fits to a Dask cluster whose workers have `bvlib` installed. The results are identical.
  zh: |-
    耗时超过两秒的任务会显示进度条，按 Ctrl-C（或 Jupyter 中的停止按钮）即可终止。`n_jobs=-1` 会使用所有处理器核心，单次拟合耗时达到十分之一秒左右时，这样做就划算了。如果一台机器不够用，可以把拟合交给 Dask 集群，集群的各个工作节点须装有 `bvlib`。得到的结果完全相同。

- en: |-
    Sweeps over a polynomial degree, a ridge penalty, a number of neighbours or the size of an ensemble cost about as much as one fit per split, and leave-one-out for a linear model costs one fit in all. These shortcuts apply by themselves, and only where they give the same answer as refitting.
  zh: |-
    遍历多项式次数、岭回归惩罚系数、近邻数或集成规模的各个取值，开销大约只相当于每个划分拟合一次；对线性模型使用留一法（leave-one-out），总共只需拟合一次。这些捷径会自动启用，而且只在结果与重新拟合相同时才启用。

- en: |-
    Coming from mlxtend
  zh: |-
    从 mlxtend 迁移

- en: |-
    In mlxtend | In bvlib
  zh: |-
    在 mlxtend 中 | 在 bvlib 中

- en: |-
    `bias_variance_decomp(model, X_train, y_train, X_test, y_test)` | `decompose(model, X, y)`, which makes its own splits
  zh: |-
    `bias_variance_decomp(model, X_train, y_train, X_test, y_test)` | `decompose(model, X, y)`，它会自行划分数据

- en: |-
    `loss="mse"` | `loss="squared"`, the default for a regressor
  zh: |-
    `loss="mse"` | `loss="squared"`，回归器的默认值

- en: |-
    `loss="0-1_loss"` | `loss="zero_one"`, in a form whose terms add up; the default is `"brier"`
  zh: |-
    `loss="0-1_loss"` | `loss="zero_one"`，采用各项之和等于误差的分解形式；默认值为 `"brier"`

- en: |-
    the average expected loss | `result.error`
  zh: |-
    平均期望损失 | `result.error`

- en: |-
    the average bias, which includes the noise | `result.bias_squared_plus_noise`
  zh: |-
    平均偏差，其中包含噪声 | `result.bias_squared_plus_noise`

- en: |-
    the average variance | `result.variance`
  zh: |-
    平均方差 | `result.variance`

- en: |-
    its bootstrap resampling | `method="bootstrap"`; [Chapter 12](12-your-model.ipynb) shows why this is not the default
  zh: |-
    它的自助法重采样 | `method="bootstrap"`；[第 12 章](12-your-model.ipynb)说明了为什么不把它作为默认方法

- en: |-
    a loop over settings | `decomposition_curve`
  zh: |-
    用循环遍历各种设置 | `decomposition_curve`

- en: |-
    Coming from caret
  zh: |-
    从 caret 迁移

- en: |-
    In caret | In bvlib
  zh: |-
    在 caret 中 | 在 bvlib 中

- en: |-
    `method = "LOOCV"` | `cv="loo"`; read `result.pooled`
  zh: |-
    `method = "LOOCV"` | `cv="loo"`；结果见 `result.pooled`

- en: |-
    `method = "repeatedcv"` | `cv=RepeatedKFold(...)`, from scikit-learn
  zh: |-
    `method = "repeatedcv"` | `cv=RepeatedKFold(...)`，来自 scikit-learn

- en: |-
    `index` and `indexOut` | `cv=[(train, test), ...]`, counting rows from 0
  zh: |-
    `index` 和 `indexOut` | `cv=[(train, test), ...]`，行号从 0 开始

- en: |-
    `Rsquared`, a squared correlation | `r2_corr`; the usual R² is `r2`
  zh: |-
    `Rsquared`，即相关系数的平方 | `r2_corr`；通常所说的 R² 是 `r2`
