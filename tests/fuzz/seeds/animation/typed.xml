<!-- as people type it -->
<animation name = WAIT>
 <frame name=W1 value=1 type=Sprite stoppable=false sound="step.wav" xOffSet=2 yOffSet = -1 duration=50 />
 <frame value=Flip type=Command parameter=x />
 <frame value=Goto type=Command parameter=W1 />
</animation>
