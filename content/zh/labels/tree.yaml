title: 多叉树构建
tabs:
  grow: 生长
  prune: 剪枝
  evaluate: 评估
  compare: 算法对比
watch: 观看生长过程
hint: 可以从头观看它的生长过程，也可以点击任一结点查看缘由。
pseudocode: "{algorithm} 伪代码"
rows_here: 这里的 {rows} 个样本
code:
  start: "{algorithm}(样本集 D)："
  pure: 若 D 中样本同属一类，返回叶结点
  limit: 若达到限制或 D 无法再分，返回叶结点
  gains:
    gain: 对每个属性 A 计算信息增益 Gain(D, A)
    gain_ratio: 对每个属性 A 计算信息增益和增益率
    gini: 对每个属性 A 计算基尼指数的降幅
    cart_gain: 对每个属性 A 找出信息增益最大的二分
    cart_gini: 对每个属性 A 找出基尼指数最小的二分
  weak:
    gain: 若增益都低于最小增益，返回叶结点
    gain_ratio: 若最优属性的增益低于下限，返回叶结点
    gini: 若降幅都低于下限，返回叶结点
    c45: 若没有两支各含 2 个样本且有增益的划分，返回叶结点
  choose:
    gain: 最优属性 ← 信息增益最大的属性
    gain_ratio: 最优属性 ← 增益率最大的属性
    gini: 最优属性 ← 使基尼指数下降最多的属性
    c45: 最优属性 ← 增益不低于平均者中增益率最大的
  split:
    id3: 按最优属性的取值把 D 划分为若干子集
    c45: 按最优属性划分 D，缺失样本按权重分入各支
    cart: 按最优属性把 D 一分为二，缺失样本归入一侧
  recurse: 对每个子集 S，以 {algorithm}(S) 为子树
  prune: 生成后再剪枝，图中是剪枝后的树
  collapse: 生成后合并不能减少错误的子树
  pre_prune: 只保留能提高验证集准确率的划分
ranking:
  attribute: 属性
  subsets: 划分出的子集
  gain_is: 增益 {gain}
  excluded:
    few_rows: 样本过少
    below_average: 低于平均
    no_gain: 无增益
  tie: 并列
  chosen: 当选
  force: 改用
  force_this: 改用{name}划分
  release: 还原
  all: 显示全部 {count} 个属性
compare:
  yours: ✱ 你指定的划分
  own: "{algorithm} 的选择"
  nodes: 结点数
  leaves: 叶结点数
  depth: 深度
  accuracy: 训练集准确率
  restore: 恢复 {algorithm} 的树
