<?php
// Writes the facts about time zones that java.time lacks: places, and the abbreviation of each offset.
// They come from the IANA time zone database (public domain), as the PHP that runs this script has it.
//
//   php tools/zone-names.php

$folder = __DIR__ . '/../runtime/src/main/resources/org/jumbophp/runtime/ext/date';

// key, name, whether it is current, country, latitude, longitude, comments, then "since,offset,dst,abbreviation"...
$current = array_flip(DateTimeZone::listIdentifiers());
$zones = timezone_version_get() . "\n";
foreach (DateTimeZone::listIdentifiers(DateTimeZone::ALL_WITH_BC) as $name) {
    date_default_timezone_set($name);
    $zone = (new DateTime())->getTimezone();
    $fields = [strtolower($name), $name, (int) isset($current[$name]), ...array_values($zone->getLocation())];
    $latest = [];
    foreach ($zone->getTransitions() as $change) {
        $label = (int) $change['isdst'] . ',' . $change['abbr'];
        if (($latest[$change['offset']] ?? null) !== $label) {
            $since = isset($latest[$change['offset']]) ? $change['ts'] : '';
            $fields[] = "$since,{$change['offset']},$label";
            $latest[$change['offset']] = $label;
        }
    }
    $zones .= implode("\t", $fields) . "\n";
}
file_put_contents("$folder/zones.txt", $zones);

// abbreviation, then "dst,offset,zone"..., the usual meaning first
$abbreviations = timezone_version_get() . "\n";
foreach (DateTimeZone::listAbbreviations() as $abbreviation => $uses) {
    $fields = array_map(fn ($use) => (int) $use['dst'] . ",{$use['offset']},{$use['timezone_id']}", $uses);
    $abbreviations .= implode("\t", [$abbreviation, ...$fields]) . "\n";
}
file_put_contents("$folder/abbreviations.txt", $abbreviations);
