def java = System.getProperty('java.home') + '/bin/java'
assert [java, '-jar', "$basedir/target/primes-1.0.jar", '20'].execute().text == '2 3 5 7 11 13 17 19\n'
assert new File(basedir, 'target/surefire-reports/TEST-phpt.xml').text.contains('tests="1" failures="0"')
assert new File(basedir, 'build.log').text.contains('2 3 5 7\n')
