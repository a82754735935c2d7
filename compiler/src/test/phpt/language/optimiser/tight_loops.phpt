--TEST--
A loop that copies, grows and retypes its arrays as it writes to them
--FILE--
<?php
function fill(array $shared, array $grid) {
    $list = [];
    $flags = [false, 0, false];
    for ($i = 0; $i < 9; $i++) {
        $shared[$i % 3] += $i == 7 ? 0.5 : $i;
        $list[$i] = $i == 5 ? 'five' : $i;
        $flags[$i % 4] = $i > 3;
        $grid[$i % 2][$i] = $i;
        if ($i == 4) { $copy = $grid; continue; }
        $grid[0][0]++;
    }
    $i = 0;
    do { $list[$i] *= 2; } while (++$i < 3);
    return [$shared, $list, $flags, $grid, $copy];
}
$shared = [1, 2, 3];
$grid = array_fill(0, 2, [0]);
echo json_encode([fill($shared, $grid), $shared, $grid]), "\n";
--EXPECT--
[[[10,7.5,18],[0,2,4,3,4,"five",6,7,8],[true,true,true,true],[{"0":8,"2":2,"4":4,"6":6,"8":8},{"0":0,"1":1,"3":3,"5":5,"7":7}],[{"0":4,"2":2,"4":4},{"0":0,"1":1,"3":3}]],[1,2,3],[[0],[0]]]
