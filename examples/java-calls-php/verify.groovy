def java = System.getProperty('java.home') + '/bin/java'
assert [java, '-jar', "$basedir/target/checkout-1.0.jar"].execute().text == '900\nThe basket is empty, line 13\n'
assert [java, '-cp', "$basedir/target/classes:$basedir/target/checkout-1.0.jar", 'com.example.Checkout'].execute().text.startsWith('900')
