def log = new File(basedir, 'build.log').text
assert log.contains('Set one of <main>')
assert log.contains('The entry script absent.php is not in')
assert log =~ /The source folder .*absent does not exist/
assert log =~ /broken.php:3: .*syntax error, unexpected token ";"/
assert !new File(basedir, 'target/primes-1.0.jar').exists()
