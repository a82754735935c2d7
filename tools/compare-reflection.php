<?php
// Compares the built-ins of Jumbo with those of PHP, through Reflection.
//
//   php tools/compare-reflection.php ./jumbo run              prints the share that matches, and each difference
//   php tools/compare-reflection.php --markdown ./jumbo run   prints docs/missing.md

function describeParameter(ReflectionParameter $parameter): string
{
    $default = '';
    if ($parameter->isDefaultValueAvailable()) {
        $default = ' = ' . @var_export(@$parameter->getDefaultValue(), true);
    } elseif ($parameter->isOptional() && !$parameter->isVariadic()) {
        $default = ' = ?';
    }
    return ltrim($parameter->getType() . ' ') . ($parameter->isPassedByReference() ? '&' : '')
        . ($parameter->isVariadic() ? '...' : '') . "\$$parameter->name" . preg_replace('/\s+/', ' ', $default);
}

function describeFunction(ReflectionFunctionAbstract $function): string
{
    $words = $function instanceof ReflectionMethod ? Reflection::getModifierNames($function->getModifiers()) : [];
    $words[] = '(' . implode(', ', array_map(describeParameter(...), $function->getParameters())) . ')';
    $words[] = $function->hasTentativeReturnType() ? 'tentative ' . $function->getTentativeReturnType() : $function->getReturnType();
    $words[] = $function->isDeprecated() ? 'deprecated' : '';
    return implode(' ', array_filter($words));
}

function describeClass(ReflectionClass $class): array
{
    $interfaces = $class->getInterfaceNames();
    sort($interfaces);
    $parent = $class->getParentClass() ? 'extends ' . $class->getParentClass()->name : '';
    $symbols = [$class->name => implode(' ', [...Reflection::getModifierNames($class->getModifiers()), $parent, ...$interfaces])];
    foreach ($class->getMethods() as $method) {
        $symbols["$class->name::$method->name()"] = describeFunction($method);
    }
    foreach ($class->getReflectionConstants() as $constant) {
        $symbols["$class->name::$constant->name"] = var_export($constant->getValue(), true);
    }
    return $symbols;
}

/** Each symbol of each extension, with a description. Inherited members count once, in the class that declares them. */
function describeAll(): array
{
    $extensions = [];
    foreach (get_loaded_extensions() as $name) {
        $extension = new ReflectionExtension($name);
        $symbols = [];
        foreach ($extension->getFunctions() as $function) {
            $symbols["$function->name()"] = describeFunction($function);
        }
        foreach ($extension->getConstants() as $constant => $value) {
            // Text differs between builds, as versions and paths do.
            $symbols[$constant] = is_int($value) && !str_contains($constant, 'VERSION') ? "$value" : get_debug_type($value);
        }
        foreach ($extension->getClasses() as $class) {
            $symbols += describeClass($class);
        }
        $extensions[$name] = $symbols;
    }
    return $extensions;
}

function isInherited(string $symbol): bool
{
    [$class, $member] = explode('::', $symbol) + [1 => null];
    return match (true) {
        $member === null => false,
        str_ends_with($member, '()') => (new ReflectionClass($class))->getMethod(substr($member, 0, -2))->class !== $class,
        default => (new ReflectionClassConstant($class, $member))->class !== $class,
    };
}

function codeList(array $names): string
{
    return wordwrap(implode(', ', array_map(fn ($name) => "`$name`", $names)), 120);
}

if (($argv[1] ?? '') === '--describe') {
    exit(serialize(describeAll()));
}
$markdown = ($argv[1] ?? '') === '--markdown';
$jumbo = array_slice($argv, $markdown ? 2 : 1);
if (!$jumbo) {
    fwrite(STDERR, "Usage: php tools/compare-reflection.php [--markdown] JUMBO_COMMAND...\n");
    exit(2);
}
$described = shell_exec(implode(' ', array_map(escapeshellarg(...), [...$jumbo, __FILE__, '--describe'])));
$theirs = describeAll();
$ours = @unserialize($described ?? '') ?: exit("Jumbo did not describe its built-ins:\n$described\n");
$everything = array_merge(...array_values($ours));

$table = $details = '';
foreach (array_intersect_key($theirs, $ours) as $extension => $symbols) {
    $symbols = array_filter($symbols, fn ($symbol) => !isInherited($symbol), ARRAY_FILTER_USE_KEY);
    $missing = array_keys(array_diff_key($symbols, $everything));
    $different = array_keys(array_diff_assoc(array_intersect_key($symbols, $everything), $everything));
    $same = count($symbols) - count($missing) - count($different);
    $table .= sprintf("| %s | %d of %d | %.1f%% |\n", $extension, $same, count($symbols), $symbols ? 100 * $same / count($symbols) : 100);
    if ($missing || $different) {
        // A missing class stands for its members.
        $missing = array_filter($missing, fn ($symbol) => !in_array(strstr($symbol, '::', true), $missing, true));
        $details .= "\n## $extension\n" . ($missing ? "\nMissing: " . codeList($missing) . "\n" : '');
        $details .= $markdown && $different ? "\nDeclared differently: " . codeList($different) . "\n" : '';
        foreach ($markdown ? [] : $different as $symbol) {
            $details .= "$symbol\n  PHP   $symbols[$symbol]\n  Jumbo $everything[$symbol]\n";
        }
    }
}

if ($markdown) {
    echo "# Missing built-ins\n\n",
        "A built-in that Jumbo lacks does not exist, so `function_exists` and `extension_loaded` tell the truth.\n",
        "`jumbo check` lists those that your project names.\n\n",
        'This page compares functions, classes, methods and constants with those of PHP ', PHP_VERSION, ". To write it again, run\n",
        "`php tools/compare-reflection.php --markdown ./jumbo run > docs/missing.md`.\n\n";
}
echo "| Extension | Same as PHP | Share |\n|---|---|---|\n$table\nMissing extensions: ",
    codeList(array_keys(array_diff_key($theirs, $ours))), "\n$details";
