play: Play
pause: Pause
first: To the start
back: Step back
forward: Step forward
last: To the end
step: Step
speed: Speed
position: "{step} / {steps}"
