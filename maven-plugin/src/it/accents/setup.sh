# Makes the sources here, since neither a checkout nor this JVM can be trusted with their names and bytes.
folder=$(printf 'd\303\251j\303\240 vu')
mkdir -p "$folder"
printf '\357\273\277<?php\r\nrequire __DIR__ . "/caf\351.php";\r\necho " ", bin2hex($argv[1] . basename(__FILE__)), " line ", __LINE__, "\\n";' \
  > "$folder/$(printf 'mon \303\251t\303\251.php')"
printf '<?php echo "latin ", bin2hex("\351\r\n");' > "$folder/$(printf 'caf\351.php')"
