def java = System.getProperty('java.home') + '/bin/java'
assert [java, '-jar', "$basedir/target/primes-1.0.jar", '20'].execute().text == '2 3 5 7 11 13 17 19\n'
