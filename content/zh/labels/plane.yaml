title: 2D正交分割
tabs:
  cuts: 分割线叠加演播
  points: 编辑样本点
  overfitting: 过拟合
hints:
  cuts: 拖动分割线，或点击增益曲线。
  points: 点击空白处添加，拖动样本点移动。
  bands: 点击区域查看路径，点击增益条改变分割方向。
  overfitting: 空心点是留出点，其中分错的加了圈。
  crowded: 空心点是留出点，不参与训练。
figure: "散点图：{points} 个点，{leaves} 个区域"
watch: 演播分割过程
across: 横轴
up: 纵轴
depth: 深度
measures:
  gain: 增益
  gini: 基尼降幅
gain: "{measure} {gain}"
gain_at: 阈值 {threshold}，{measure} {gain}
cut_along: 沿“{name}”分割。方向键移动分割线，回车键确定。
new_points: 新点的类别
add: 在中央添加一点
row: 行号
pick: 选中一个点，即可修改它的类别或取值。
not_shown: 这一行不参与训练，图中没有对应的点。
delete: 删除
generate: 生成点集
shapes:
  blobs: 团簇
  xor: 异或
  circles: 同心圆
  moons: 双月
  diagonal: 对角线
noise: 噪声
seed: 种子
training: ● 训练点
held: ○ 留出点
reshuffle: 换一批留出点
