--TEST--
Ciphers give OpenSSL's bytes, and keys sign, verify and survive export
--FILE--
<?php
foreach (['aes-128-cbc', 'AES-256-CTR', 'aes-192-cfb8', 'aes-256-ofb', 'des-ede3-cbc', 'aes-256-gcm', 'chacha20-poly1305'] as $name) {
    $iv = str_repeat('v', openssl_cipher_iv_length($name));
    $sealed = openssl_encrypt('an attack at dawn', $name, 'key', 0, $iv, $tag, 'aad');
    echo $name, ' ', $sealed, ' ', bin2hex($tag ?? ''), ' ', openssl_decrypt($sealed, $name, 'key', 0, $iv, $tag, 'aad'), "\n";
}
var_dump(openssl_decrypt($sealed, $name, 'key', 0, $iv, $tag, 'other'), openssl_digest('a', 'SHA256'));
foreach ([['private_key_bits' => 1024], ['private_key_type' => OPENSSL_KEYTYPE_EC, 'curve_name' => 'prime256v1']] as $options) {
    openssl_pkey_export(openssl_pkey_new($options), $pem, 'phrase');
    $key = openssl_pkey_get_private($pem, 'phrase');
    $details = openssl_pkey_get_details($key);
    openssl_sign('text', $signature, $key, OPENSSL_ALGO_SHA256);
    echo json_encode([$details['bits'], $details['type'], $details['ec']['curve_name'] ?? null, openssl_pkey_get_private($pem, 'wrong'),
        openssl_verify('text', $signature, $details['key'], 'sha256'), openssl_verify('Text', $signature, $details['key'], 'sha256')]), "\n";
}
--EXPECT--
aes-128-cbc EK4JYge2rYzyEZ7pTpL/4XJp2uSN6JmluvwFHZHbhcc=  an attack at dawn
AES-256-CTR o/YOHWU5rFGVA9sGFXYFBNk=  an attack at dawn
aes-192-cfb8 oNBrlGwJHcho/3sVgxPTFYU=  an attack at dawn
aes-256-ofb o/YOHWU5rFGVA9sGFXYFBDg=  an attack at dawn
des-ede3-cbc CWXHKIKqv16iO/vS1V219hurC3plOeKi  an attack at dawn
aes-256-gcm Q+l4FTFg0X4elgtm/wdN2Sg= 1952eb13dde926bd268f9d2723bac9e9 an attack at dawn
chacha20-poly1305 WhmHXYNJlbyz3DUVTOldER4= e23382dc730f2bc1f5ac6886cf655f8f an attack at dawn
bool(false)
string(64) "ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb"
[1024,0,null,false,1,0]
[256,3,"prime256v1",false,1,0]
