def java = System.getProperty('java.home') + '/bin/java'
assert [java, '-jar', "$basedir/target/titles-1.0.jar", 'jane air'].execute().text == 'Jane Eyre\n'
