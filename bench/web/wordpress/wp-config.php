<?php
define('DB_NAME', 'jumbo');
define('DB_USER', 'jumbo');
define('DB_PASSWORD', 'jumbo');
define('DB_HOST', getenv('JUMBO_TEST_MYSQL'));
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', 'http://bench.test');
define('WP_SITEURL', WP_HOME);
define('DISABLE_WP_CRON', true);
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
