<?php

require __DIR__ . '/../src/Guestbook.php';

if (parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH) !== '/') {
    http_response_code(404);
    exit('There is no such page.');
}

session_start();
$_SESSION['token'] ??= bin2hex(random_bytes(16));
$guestbook = new Guestbook(__DIR__ . '/../data');

if ($_SERVER['REQUEST_METHOD'] === 'POST') {
    [$token, $name, $message] = array_map(
        fn (string $field) => is_string($_POST[$field] ?? null) ? trim($_POST[$field]) : '',
        ['token', 'name', 'message'],
    );
    if (!hash_equals($_SESSION['token'], $token) || $name === '' || $message === '') {
        http_response_code(400);
        exit('Go back, reload the page, and fill in both fields.');
    }
    $guestbook->sign($name, $message);
    $_SESSION['name'] = $name;
    header('Location: /', response_code: 303);
    exit;
}

require __DIR__ . '/../src/page.php';
