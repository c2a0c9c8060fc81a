title: 多叉树构建
tabs:
  grow: 生长
  prune: 剪枝
  evaluate: 评估
  compare: 算法对比
watch: 观看生长过程
hint: 可以从头观看它的生长过程，也可以点击任一结点查看缘由。
pseudocode: ID3 伪代码
rows_here: 这里的 {rows} 个样本
code:
  start: ID3(样本集 D)：
  pure: 若 D 中样本同属一类，返回叶结点
  limit: 若达到限制或 D 无法再分，返回叶结点
  gains: 对每个属性 A 计算信息增益 Gain(D, A)
  weak: 若增益都低于最小增益，返回叶结点
  choose: 最优属性 ← 信息增益最大的属性
  split: 按最优属性的取值把 D 划分为若干子集
  recurse: 对每个子集 S，以 ID3(S) 为子树
ranking:
  attribute: 属性
  subsets: 划分出的子集
  gain: 信息增益
  tie: 并列
  chosen: 当选
  force: 改用
  force_this: 改用{name}划分
  release: 还原
  all: 显示全部 {count} 个属性
compare:
  yours: ✱ 你指定的划分
  own: ID3 的选择
  nodes: 结点数
  leaves: 叶结点数
  depth: 深度
  accuracy: 训练集准确率
  restore: 恢复 ID3 的树
