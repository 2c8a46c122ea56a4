<?xml version="1.0"?>
<AnimData>
  <Anims>
    <Anim>
      <Name>Idle</Name>
      <FrameWidth>1</FrameWidth>
      <FrameHeight>1</FrameHeight>
      <Durations><Duration>8</Duration></Durations>
    </Anim>
    <Anim>
      <Name>Walk</Name>
      <CopyOf>Idle</CopyOf>
    </Anim>
  </Anims>
</AnimData>
