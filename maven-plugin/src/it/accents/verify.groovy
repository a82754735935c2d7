def log = new File(basedir, 'build.log').getText('ISO-8859-1')
// A JVM in the C locale could not clean this folder away.
['sh', '-c', 'rm -r ./*" vu"'].execute(null as List, basedir).waitFor()
assert log.contains('\u00ef\u00bb\u00bflatin e90d0a c3a020626d6f6e20c3a974c3a92e706870 line 3\n')
