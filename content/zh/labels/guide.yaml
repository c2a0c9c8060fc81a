title: 全流程导引
stages:
  data: 数据与离散化
  entropy: 初始信息熵
  gini: 初始基尼指数
  gain: 最优划分
  grow: 递归生长
  rules: 规则提取
  predict: 推理预测
tally: 已完成 {done}/{stages} 步 · 答对 {right} 题
back: 上一步
next: 下一步：{stage}
restart: 从头再来
skip: 跳过，直接看
again: 重新作答
right: 正确
wrong: 错误
outcome:
  open: 先想一想
  right: 答对了
  wrong: 还不对
  skipped: 答案与解析
data:
  branches: "{count} 个分支"
  bin: 分箱属性
base:
  entropy: 每个类别画成一根柱：宽度是它的比例 p，高度是抽到它时的信息量 −log₂ p（比特），越少见就越高。信息熵就是每个样本的平均信息量。
  gini: 每个类别画成一根柱：宽度是它的比例 p，高度是再抽一个样本时类别不同的概率 1 − p。基尼指数就是这个概率对所有样本的平均。
  then: 下一步评价各种划分，看的就是它能把这个数降低多少。
gain:
  gain: 好的划分使各子集的信息熵 H 都比较小；子集越大，所占的权重越大。
  gain_ratio: 好的划分使各子集的信息熵 H 都比较小；若是靠许多小子集才做到的，增益率会给它打折扣。
  gini: 好的划分使各子集的基尼指数都比较小；子集越大，所占的权重越大。
  nothing: 根结点含有这些样本。还有什么需要靠划分来区分的吗？
  ranking: 全部属性
  working: “{name}”的计算过程
grow:
  asked: 样本已经进入各自的分支。现在轮到被圈出的结点。
  root: 所有样本都从根结点出发。
  purity: 纯度 {purity}
  purity_means: 属于所在结点多数类的样本比例
  left: 剩余的平均 {symbol}：{left}
rules: 从根结点到叶结点的每条路径都是一条 If-Then 规则。本题考察被圈出的叶结点。
predict: 树已建好。预测时从根结点出发，每次选择与样本相符的分支。点击结点可以标出走过的路径。
