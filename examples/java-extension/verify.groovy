def java = System.getProperty('java.home') + '/bin/java'
assert [java, '-jar', "$basedir/target/tickets-1.0.jar"].execute().text == 'A0101 B000000102\n'
