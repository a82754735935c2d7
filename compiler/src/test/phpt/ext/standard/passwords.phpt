--TEST--
crypt's schemes and Argon2
--FILE--
<?php
foreach (['rl', '_J9..rasm', '$1$salt$', '$2y$04$' . str_repeat('a', 22), '$2x$04$' . str_repeat('u', 22), '$5$rounds=1000$salt$', '$6$salt', '$2y$03$x', '*0'] as $salt) {
    echo crypt("p\xE4ssword, and a long one", $salt), "\n";
}
foreach (password_algos() as $algo) {
    $hash = password_hash('secret', $algo, ['cost' => 4, 'memory_cost' => 64, 'time_cost' => 3]);
    echo json_encode([password_verify('secret', $hash), password_verify('Secret', $hash), password_needs_rehash($hash, $algo), password_get_info($hash)]), "\n";
}
--EXPECT--
rlR7/zDjUlYVo
_J9..rasmGcasyFxdOv.
$1$salt$hZqfTcs5Hc..xy4ANwfC5/
$2y$04$aaaaaaaaaaaaaaaaaaaaaOKG3mljvgTohXwlAochREWUBwhX9Tm1i
$2x$04$uuuuuuuuuuuuuuuuuuuuuucekniylUlwA5/8tS4LPnT1wb.k6YzG2
$5$rounds=1000$salt$TyJ62RkhUZuOOP7/J7nn4XY0orsmvCGauiqnXWSE.U9
$6$salt$NEDegtl4bmQmoaPCskVhIKCbKyEDr7/YxldpPFQn7I8iBHB5FbYtRBEVINH3txea0SFVZzM82zhg1Tv31.RsG.
*0
*1
[true,false,true,{"algo":"2y","algoName":"bcrypt","options":{"cost":4}}]
[true,false,true,{"algo":"argon2i","algoName":"argon2i","options":{"memory_cost":64,"time_cost":3,"threads":1}}]
[true,false,true,{"algo":"argon2id","algoName":"argon2id","options":{"memory_cost":64,"time_cost":3,"threads":1}}]
