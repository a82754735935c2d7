<?php
error_reporting(E_ALL & ~E_DEPRECATED);
require '/usr/share/php/Twig/autoload.php';

$twig = new Twig\Environment(
    new Twig\Loader\FilesystemLoader(dirname(__DIR__) . '/templates'),
    ['cache' => dirname(__DIR__) . '/cache'],
);
$products = [];
for ($id = 0; $id < 50; $id++) {
    $products[] = [
        'id' => $id,
        'name' => "Item <$id>",
        'price' => $id * 1.25,
        'tags' => ['new', 'sale'],
        'added' => 1600000000 + $id * 86400,
    ];
}
echo $twig->render('products.html', ['title' => $_GET['name'] ?? 'Shop', 'products' => $products]);
