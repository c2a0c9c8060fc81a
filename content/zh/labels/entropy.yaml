title: 熵与增益
by_hand: 手算过程
tabs:
  mix: 熵变演播
  chain: 从熵到增益
  compare: 属性对比实验
mix:
  own: 这些样本的信息熵是 {bits} 比特。拖动圆点或滑块，找一找：各类按什么比例混合，摸出的下一个最难猜？
  mixed: 从罐中随手摸一个，其类别的不确定性是 {bits} 比特（{count} 个类别时最大为 {most}）。混合得越均匀，就越难猜。
  pure: 罐中只有一类，不用摸就知道结果，信息熵为 0。
  even: "{count} 个类别出现的可能性相同，猜哪一类都一样，信息熵达到最大值 log₂{count} = {most}。"
  jar: 按当前比例装有 100 个样本的罐子
  curve: 信息熵随某一类所占比例变化的曲线
  triangle: 三个类别的所有混合比例，以颜色深浅表示信息熵
  bars: 各类别所占的比例
  bits: 信息熵（比特）
  share_of: “{name}”所占的比例
  class: 第 {number} 类
  table: 整个数据集
  node: 当前结点
  reset: 复位
  how_many: 类别数
  classes: 试试 {count} 个类别
  own_classes: 本数据集的 {count} 个类别
  gini: 叠加基尼指数
  gini_is: 基尼指数（虚线）= {gini}
chain:
  attribute: 属性 A
  axes: 柱高为信息熵（比特），柱宽为样本占比。试着指向柱子、样本或算式。
  gini_axes: 柱高为基尼指数，柱宽为样本占比。试着指向柱子、样本或算式。
  bar: "{name}：宽 {part}/{rows} × 高 {bits}"
  watch: 逐步推导
compare:
  hint:
    gain: 紫色带越厚，信息增益越大。点击一个属性，可查看它的手算过程。
    gain_ratio: 紫色带是信息增益；分得越细，增益率打的折扣越大。点击一个属性，可查看它的手算过程。
    gini: 紫色带越厚，基尼指数下降越多。点击一个属性，可查看它的手算过程。
  pure: 纯子集中的样本：{pure}/{rows}
