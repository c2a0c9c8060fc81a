play: 播放
pause: 暂停
first: 回到开头
back: 上一步
forward: 下一步
last: 跳到结尾
step: 步骤
speed: 速度
position: "{step} / {steps}"
