<?php

echo ticket_next('A'), ' ', ticket_next(prefix: 'B', digits: TICKET_MAX_DIGITS), "\n";
