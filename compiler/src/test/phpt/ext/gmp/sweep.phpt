--TEST--
GMP agrees with PHP over many operands
--FILE--
<?php
$operands = [...range(-9, 9), '-123456789012345678901234567890', '0x1fffffffffffffffffffffff', gmp_pow(7, 77)];
$show = fn ($value) => is_array($value) ? implode(',', $value) : (is_bool($value) ? json_encode($value) : "$value");
foreach (['gcdext', 'kronecker', 'invert', 'lcm', 'div_qr', 'mod', 'xor', 'hamdist'] as $name) {
    $results = '';
    foreach ($operands as $left) {
        foreach ($operands as $right) {
            try {
                $results .= $show("gmp_$name"($left, $right)) . ' ';
            } catch (DivisionByZeroError $e) {
                $results .= $e->getMessage();
            }
        }
    }
    echo "$name ", md5($results), "\n";
}
foreach (['perfect_power', 'prob_prime', 'nextprime', 'popcount', 'intval'] as $name) {
    echo "$name ", implode(' ', array_map($show, array_map("gmp_$name", $operands))), "\n";
}
$large = gmp_pow(2, 520);
echo implode(" ", array_filter(range(1, 4000), fn ($offset) => gmp_prob_prime($large + $offset))), " ", gmp_prob_prime(gmp_pow(2, 521) - 1), gmp_prob_prime(gmp_pow(2, 523) - 1), "\n";
gmp_random_seed(11);
echo gmp_random_bits(70), ' ', gmp_random_range(-5, '99999999999999999999'), ' ', gmp_strval(gmp_fact(30), 62), ' ', gmp_binomial(-7, 3), "\n";
echo $show(gmp_rootrem(gmp_pow(10, 50), 7)), ' ', bin2hex(gmp_export('0x010203', 2, GMP_LSW_FIRST | GMP_BIG_ENDIAN)), ' ', ~gmp_init(5) << 70, "\n";
--EXPECT--
gcdext d7eb4529b9dee0ddd1e0a8c3fda27cc4
kronecker 0c4188c366b8d392d82b0d3c6aa735d1
invert d27fb92a095321a7080b39908561b9ff
lcm 21afcf199e8e0df0b4dc0682e5e65642
div_qr 92bdcbb00b12d491540ce182d0a5f942
mod 01eb1fdb6336baf0bb4ebe1b39f67a06
xor 45b79077aff7417e06d885a52f40b33a
hamdist 295ac6461d0dd3bd5fd68adcc421c23d
perfect_power false true false false false false false false true true true false false true false false false true true false false true
prob_prime 0 0 2 0 2 0 2 2 0 0 0 2 2 0 2 0 2 0 0 0 0 0
nextprime 2 2 2 2 2 2 2 2 2 2 2 3 5 5 7 7 11 11 11 2 9903520314283042199192993897 118181386580595879976868414312001964434038548836769923458287039247
popcount -1 -1 -1 -1 -1 -1 -1 -1 -1 0 1 1 2 1 2 2 3 1 2 -1 93 107
intval -9 -8 -7 -6 -5 -4 -3 -2 -1 0 1 2 3 4 5 6 7 8 9 -4860475736982489810 9223372036854775807 9058658287674749671
513 783 1213 1263 1497 10
505483242671393545050 55223802553762585965 1Rk4hczoakDURi2WL9U -84
13894954,47543286864248093839585556841208726628217216 02030001 -7083549724304467820544
