assert ['sh', 'setup.sh'].execute(null as List, basedir).waitFor() == 0
