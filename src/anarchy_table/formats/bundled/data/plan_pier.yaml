# Pier 9, from above, as the client drew it: players see all of it, so it shows no hidden place.
# It has no words, since the pins carry the names. A box is [left, top, width, height], in pixels.
size: [1600, 1000]
colours:
  quay: "#1b2433"
  joint: "#222d3f"
  water: "#0b2f45"
  ripple: "#14506d"
  road: "#10151f"
  paint: "#7d8899"
  wall: "#aab8cc"
  floor: "#303e55"
  desk: "#566884"
  shadow: "#0d121b"
  blue: "#2c5a7d"
  green: "#2f6660"
  grey: "#4b566a"
  red: "#c2384a"
  rib: "#8f2636"
  yellow: "#d9a92f"
shapes:
  # The quay's slabs
  - {fill: joint, box: [300, 0, 2, 780], across: [13, 100]}
  - {fill: joint, box: [240, 80, 1360, 2], down: [7, 100]}
  # The basin, the quay's edge, its bollards and the ladder
  - {fill: water, box: [240, 780, 1360, 220]}
  - {fill: ripple, box: [280, 830, 70, 4], across: [8, 170], down: [3, 70]}
  - {fill: ripple, box: [370, 865, 40, 4], across: [8, 170], down: [2, 70]}
  - {fill: wall, box: [240, 774, 1360, 8]}
  - {fill: yellow, box: [330, 748, 16, 16], across: [8, 170]}
  - {fill: wall, box: [906, 760, 6, 90], across: [2, 38]}
  - {fill: wall, box: [906, 792, 44, 5], down: [4, 15]}
  # The road, the fence, and the gate with its barrier
  - {fill: road, box: [0, 0, 220, 1000]}
  - {fill: paint, box: [106, 20, 8, 50], down: [10, 100]}
  - {fill: road, box: [220, 400, 400, 160]}
  - {fill: paint, box: [360, 476, 50, 8], across: [3, 90]}
  - {fill: paint, box: [238, 0, 4, 400]}
  - {fill: paint, box: [238, 560, 4, 440]}
  - {fill: wall, box: [233, 10, 14, 14], down: [7, 60]}
  - {fill: wall, box: [233, 596, 14, 14], down: [7, 60]}
  - {fill: wall, box: [226, 384, 28, 28], down: [2, 164]}
  - {fill: wall, box: [235, 412, 10, 136]}
  - {fill: red, box: [235, 424, 10, 20], down: [3, 44]}
  # The harbour office: a door to the south, desks, and the host's racks
  - {fill: shadow, box: [350, 70, 340, 240]}
  - {fill: wall, box: [340, 60, 340, 240]}
  - {fill: floor, box: [350, 70, 320, 220]}
  - {fill: floor, box: [480, 290, 60, 10]}
  - {fill: desk, box: [366, 90, 44, 80], down: [2, 100]}
  - {fill: shadow, box: [620, 86, 38, 42], down: [4, 49]}
  - {fill: green, box: [628, 94, 22, 6], down: [4, 49]}
  # Three rows of containers. The red one is in the last.
  - {fill: shadow, box: [788, 78, 170, 60], across: [4, 195], down: [3, 250]}
  - {fill: shadow, box: [788, 144, 170, 60], across: [4, 195], down: [2, 250]}
  - {fill: blue, box: [780, 70, 170, 60], across: [4, 195], down: [3, 250]}
  - {fill: grey, box: [780, 136, 170, 60], across: [4, 195], down: [2, 250]}
  - {fill: green, box: [975, 70, 170, 60], across: [2, 390]}
  - {fill: green, box: [780, 386, 170, 60], across: [2, 390]}
  - {fill: grey, box: [975, 570, 170, 60]}
  - {fill: red, box: [1365, 570, 170, 60]}
  - {fill: rib, box: [1377, 576, 5, 48], across: [11, 14]}
  # The crane: its rails, its gantry and its cab
  - {fill: paint, box: [740, 30, 830, 4], down: [2, 680]}
  - {fill: yellow, box: [1236, 22, 8, 700], across: [2, 46]}
  - {fill: yellow, box: [1236, 60, 54, 5], down: [13, 52]}
  - {fill: yellow, box: [1214, 18, 98, 26], down: [2, 682]}
  - {fill: yellow, box: [1226, 215, 74, 70]}
  - {fill: shadow, box: [1236, 225, 54, 50]}
