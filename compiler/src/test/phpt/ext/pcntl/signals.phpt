--TEST--
Handlers run when dispatched or at once, and an alarm cuts a sleep short
--FILE--
<?php
pcntl_signal(SIGUSR1, function ($signal) { echo "got $signal\n"; });
posix_kill(posix_getpid(), SIGUSR1);
echo "waiting\n";
pcntl_signal_dispatch();
pcntl_async_signals(true);
pcntl_signal(SIGALRM, fn() => print "alarm\n");
pcntl_alarm(1);
var_dump(sleep(30) > 0, pcntl_signal_get_handler(SIGTERM), posix_getpwuid(0)['name'], posix_strerror(2));
--EXPECT--
waiting
got 10
alarm
bool(true)
int(0)
string(4) "root"
string(25) "No such file or directory"
