--TEST--
Normalising, collating, transliterating and formatting
--FILE--
<?php
$word = "e\u{301}te\u{301}";
$names = ['b', "\u{e4}", 'A', 'z10', 'z9'];
$collator = new Collator('de');
$collator->setAttribute(Collator::NUMERIC_COLLATION, Collator::ON);
$collator->sort($names);
$money = new NumberFormatter('de_DE', NumberFormatter::CURRENCY);
echo json_encode([Normalizer::normalize($word), grapheme_strlen($word), grapheme_substr($word, -1), grapheme_stripos($word, "\u{c9}", 1), $names,
    transliterator_transliterate('Any-Latin; Latin-ASCII', "\u{41c}\u{438}\u{440} $word"), idn_to_ascii("b\u{fc}cher.example"),
    $money->formatCurrency(1234.5, 'EUR'), (new NumberFormatter('en', NumberFormatter::SPELLOUT))->format(42), (new NumberFormatter('fr', NumberFormatter::DECIMAL))->parse('1,5'),
    MessageFormatter::formatMessage('en', '{n, plural, one{# file} other{# files}} for {who}', ['n' => 1200, 'who' => 'Ann']),
    (new IntlDateFormatter('fr_FR', IntlDateFormatter::LONG, IntlDateFormatter::NONE, 'Asia/Tokyo'))->format(new DateTime('2024-02-29 20:00 UTC')),
    Locale::getDisplayName('pt_BR', 'en')], JSON_PRETTY_PRINT);
--EXPECT--
[
    "\u00e9t\u00e9",
    3,
    "e\u0301",
    2,
    [
        "A",
        "\u00e4",
        "b",
        "z9",
        "z10"
    ],
    "Mir ete",
    "xn--bcher-kva.example",
    "1.234,50\u00a0\u20ac",
    "forty-two",
    1.5,
    "1,200 files for Ann",
    "1 mars 2024",
    "Portuguese (Brazil)"
]
