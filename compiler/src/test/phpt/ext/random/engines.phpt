--TEST--
Seeded engines give PHP's sequences
--FILE--
<?php
use Random\Engine\{Mt19937, PcgOneseq128XslRr64 as Pcg, Xoshiro256StarStar as Xoshiro};
use Random\{IntervalBoundary, Randomizer};

$short = new class implements Random\Engine {
    private int $count = 0;

    public function generate(): string
    {
        return substr(md5((string) $this->count++, true), 0, 3);
    }
};
$jumped = [new Pcg(str_repeat('ab', 8)), new Xoshiro(str_repeat('cd', 16))];
$jumped[0]->jump(123456789);
$jumped[1]->jump();
$jumped[1]->jumpLong();
foreach ([new Mt19937(7), new Pcg(7), new Xoshiro(7), $short, ...$jumped] as $engine) {
    $random = new Randomizer($engine);
    echo json_encode([
        $random->nextInt(), $random->getInt(-5, 1000), $random->getInt(0, PHP_INT_MAX - 9), $random->nextFloat(),
        array_map(fn ($kind) => [$random->getFloat(-3.5, 1e3, $kind), $random->getFloat(-9, 0.1, $kind)], IntervalBoundary::cases()),
        bin2hex($random->getBytes(11)), $random->getBytesFromString('abcde', 12), $random->shuffleBytes('abcdefg'),
        $random->shuffleArray(range(1, 6)), $random->pickArrayKeys(range(1, 9), 3), $random->pickArrayKeys(range(1, 9), 1),
    ]), "\n";
    if ($engine !== $short) {
        echo md5(serialize($random)), ' ', unserialize(serialize($random))->nextInt(), ' ', bin2hex((clone $engine)->generate()), "\n";
    }
}
$stuck = new class implements Random\Engine {
    public function generate(): string
    {
        return "\xff";
    }
};
foreach ([fn () => (new Randomizer($stuck))->getInt(0, 2), fn () => new Pcg('short'), fn () => new Xoshiro(str_repeat("\0", 32)),
    fn () => (new Randomizer())->getFloat(1, 1), fn () => serialize(new Randomizer()), fn () => (new Randomizer())->__construct(),
    fn () => unserialize('O:21:"Random\Engine\Mt19937":0:{}')] as $action) {
    try {
        $action();
    } catch (Throwable $e) {
        echo get_class($e), ': ', $e->getMessage(), "\n";
    }
}
--EXPECT--
[163870807,347,5883999053047972377,0.9782228962142041,[[901.1993537767676,-7.937643600545428],[551.2385065938753,-5.791114035641982],[578.7294570062825,-6.349350979316897],[54.01245122912337,-4.913886419447811]],"7fd7c1cd87e1b154ac5b85","aedebadaecad","fcbeagd",[5,6,3,4,2,1],[0,5,7],[2]]
9738e8abcb521f005ada190a3d4f4bc1 494571676 3821f53a
[1157118051638484761,488,232616192162696932,0.9617786291680406,[[368.9595556007905,-1.1055446161904179],[325.44013852109265,-5.758220653605873],[901.4055349833831,-2.228588972855979],[60.09096814522809,-1.4076389401896758]],"a925fd70a5c4ffa4be67d1","acdadbdbebbb","cfegbda",[6,3,4,1,5,2],[5,6,7],[5]]
4d59c3874ac2fb60141fd5bdab4d27c9 8593408547566417054 3ce9009f16d783ee
[6461677535414237997,949,6265020869637863839,0.9810977250149351,[[260.38452467313334,-2.143575199517697],[34.65498748166033,-8.448058091549676],[316.5513710340856,-2.8897948755418454],[628.3579900309556,-5.9702715293233695]],"d189758daa0c60f0177acc","cbaaddcebbcd","afcbedg",[5,3,2,6,4,1],[5,6,8],[1]]
aab19b549e92feeedc98fb1086411c89 7595012318073112792 b091ed26edcecdd2
[1074919,793,6549630786256554997,0.9405806112472755,[[828.3936394693949,-7.254467981214265],[348.0870225658881,-6.680751635623919],[70.01967075207403,-0.8926516869428909],[860.5121091609933,-8.537076150335492]],"182be0e369851c383c19ca","bdccebabbedb","gdbface",[2,4,6,5,1,3],[0,3,4],[4]]
[3921530940064304837,723,2416786287449054187,0.7911533814051993,[[117.26345715620482,-5.748102499205018],[739.4298264622927,-8.33106803927236],[968.9563418481824,-0.04661004008166714],[348.22526127328365,-0.6992069197804618]],"093cdb04d40ffc86916d57","ebbedcadbdbe","cabdfge",[2,4,1,5,6,3],[0,4,7],[7]]
3108b1cf4f8e17d265771d69eb14427f 7611489780967069731 46b01dbc41e342d3
[2974657800053953058,586,7728437376531784174,0.6675221744064079,[[433.9728980012644,-5.713220542159547],[685.6937103107306,-2.669195847929185],[980.7225317609895,-8.1684365628515],[605.9897266043654,-3.3321924833391776]],"a4a058422934a11b39faff","abeccdeaddab","abdfgec",[2,5,6,4,1,3],[2,5,8],[8]]
5e6617710d4b736db0755c49b5a4d60d 7133744725319759075 c669001e104e00c6
Random\BrokenRandomEngineError: Failed to generate an acceptable random number in 50 attempts
ValueError: Random\Engine\PcgOneseq128XslRr64::__construct(): Argument #1 ($seed) must be a 16 byte (128 bit) string
ValueError: Random\Engine\Xoshiro256StarStar::__construct(): Argument #1 ($seed) must not consist entirely of NUL bytes
ValueError: Random\Randomizer::getFloat(): Argument #2 ($max) must be greater than argument #1 ($min)
Exception: Serialization of 'Random\Engine\Secure' is not allowed
Error: Cannot modify readonly property Random\Randomizer::$engine
Exception: Invalid serialization data for Random\Engine\Mt19937 object
