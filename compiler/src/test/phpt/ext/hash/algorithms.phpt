--TEST--
Every algorithm agrees with PHP at each length, whole and in pieces
--FILE--
<?php
$text = str_repeat("The quick brown fox \xFF\x80 jumps. ", 80);
foreach (hash_algos() as $algo) {
    $all = '';
    foreach ([...range(0, 260), 319, 320, 321, 576, 1024, 1025, 2200] as $length) {
        $options = ['seed' => $length % 2 * $length * 7919];
        $data = substr($text, 0, $length);
        $context = hash_init($algo, options: $options);
        foreach (str_split($data, 37) as $piece) {
            $context = hash_copy($context);
            hash_update($context, $piece);
        }
        $all .= hash($algo, $data, options: $options) . hash_final($context);
    }
    echo $algo, ' ', crc32($all), "\n";
}
echo hash_hmac('sha3-256', 'data', $text), "\n", hash_pbkdf2('sha1', 'word', 'salt', 3, 51), "\n";
echo bin2hex(hash_hkdf('sha256', 'key', 40, 'info')), "\n";
--EXPECT--
md2 2931146863
md4 744800714
md5 2241521652
sha1 3973706790
sha224 2794213233
sha256 2160658477
sha384 204921137
sha512/224 3391853316
sha512/256 3114829740
sha512 3685178642
sha3-224 1811984911
sha3-256 340538809
sha3-384 2413958928
sha3-512 15076930
ripemd128 335593325
ripemd160 3925487153
ripemd256 1528883013
ripemd320 506944723
whirlpool 4074684996
tiger128,3 1635922671
tiger160,3 1068603778
tiger192,3 1067566629
tiger128,4 1486446439
tiger160,4 2936471532
tiger192,4 610973419
snefru 1296825698
snefru256 1296825698
gost 2231012019
gost-crypto 830249454
adler32 1160407683
crc32 1530965472
crc32b 1494334810
crc32c 982474790
fnv132 1814667452
fnv1a32 2254888391
fnv164 3191456253
fnv1a64 659280438
joaat 716978611
murmur3a 1871183334
murmur3c 3511140644
murmur3f 1525119832
xxh32 283654379
xxh64 3375041765
xxh3 3156481321
xxh128 2278486795
haval128,3 3050121511
haval160,3 3734383817
haval192,3 4077452090
haval224,3 4237610980
haval256,3 3681581404
haval128,4 2000576971
haval160,4 1112263006
haval192,4 1556889265
haval224,4 335127193
haval256,4 128682278
haval128,5 3173306391
haval160,5 2024434089
haval192,5 3313508351
haval224,5 2754742350
haval256,5 683909176
19df2815d080fb3472fc70d39f988681d66c69bc667d2fdf56f65c45afa8eb83
9572f9196a404bc5e5837291d4c03960b8da38d47cc44ef3f5e
c9bda7518296ef2446f7e425a4132cc4e1ab7f5446630d480e96cd86adffbd1c393d257c03b1298a
