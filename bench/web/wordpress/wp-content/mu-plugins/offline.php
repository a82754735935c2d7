<?php
add_filter('pre_http_request', fn () => new WP_Error('offline', 'Outbound requests are turned off.'));
add_filter('pre_wp_mail', '__return_true');
