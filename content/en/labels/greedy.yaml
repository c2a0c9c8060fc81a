title: Greedy split in 3D
tabs:
  path: The choice
  removal: Remove attributes
  smallest: Smallest tree
working: Working it out…
scene: The scores as bars in 3D. Arrow keys turn the scene, and Home resets it. The table that follows holds the same figures.
rows: "{rows:# row|# rows}"
leaf: "{rows:# row|# rows}, leaf: {label}"
height: "Height: {score}"
length: "Length: {score}"
winner: chosen
ahead: preview of the splits ahead
used: used
hole: "Gap in the floor: already used"
some: "{shown} of {all} attributes: the chosen, and the best at the root"
step_down: Step down
to_root: Back to the root
orbit: Drag to turn, or use the arrow keys.
reset: Reset view
to_2d: Show in 2D
to_3d: Show in 3D
no_webgl: WebGL is not available, so this is shown in 2D.
before: Before
after: After
invitation: The new tree will stand here. Start with the root's choice.
switch_off: Switch off {name}
in_use: Attributes in use
restore: Switch them back on
searching: Searching for the smallest tree…
own: "{algorithm}'s tree"
smallest: Smallest tree
try_traps: "Try a table on which greedy choice loses:"
traps: Tables on which greedy choice loses
