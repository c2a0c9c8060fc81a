title: 贪心分裂3D
tabs:
  path: 逐层选择
  removal: 属性移除实验
  smallest: 贪心与最优
working: 正在计算…
scene: 各属性得分的三维柱状图。方向键旋转，Home 键复位。其后的表格列出了相同的数据。
rows: "{rows} 个样本"
leaf: "{rows} 个样本，判为{label}"
height: 柱高：{score}
length: 条长：{score}
winner: 当选
ahead: 下层划分的预览
used: 已用过
hole: 底板空缺：属性已用过
some: 共 {all} 个属性，显示当选的和在根结点领先的 {shown} 个
step_down: 向下一层
to_root: 回到根结点
orbit: 拖动或按方向键可以旋转。
reset: 复位视角
to_2d: 切换到 2D
to_3d: 切换到 3D
no_webgl: WebGL 不可用，已改用 2D 显示。
before: 移除前
after: 移除后
invitation: 新的树将显示在这里。先从根结点的属性试起。
switch_off: 移除“{name}”
in_use: 参与划分的属性
restore: 全部恢复
searching: 正在搜索最小的树…
own: "{algorithm} 的树"
smallest: 最小的树
try_traps: 换一张会让贪心选择失手的表试试：
traps: 让贪心选择失手的表
