<?php

/** Prints a class's header and members as source code. Without a list of methods, it prints all that it declares. */
function describe(string $name, ?array $methods = null): void
{
    $class = new ReflectionClass($name);
    $interfaces = $class->getInterfaceNames();
    sort($interfaces);
    echo implode(' ', array_filter([
        ...Reflection::getModifierNames($class->getModifiers()),
        "class $class->name",
        $class->getParentClass() ? 'extends ' . $class->getParentClass()->name : '',
        $interfaces ? 'implements ' . implode(', ', $interfaces) : '',
    ])), "\n";

    foreach ($class->getConstants() as $constant => $value) {
        echo "  const $constant = ", json_encode($value), "\n";
    }
    foreach ($class->getProperties(ReflectionProperty::IS_PUBLIC | ReflectionProperty::IS_PROTECTED) as $property) {
        echo '  ', implode(' ', Reflection::getModifierNames($property->getModifiers())),
            " {$property->getType()} \$$property->name = ", json_encode($property->getDefaultValue()), "\n";
    }

    $declared = array_filter($class->getMethods(), fn ($method) => $method->class === $class->name);
    foreach ($methods ? array_map($class->getMethod(...), $methods) : $declared as $method) {
        $modifiers = array_diff(Reflection::getModifierNames($method->getModifiers()), ['public']);
        $line = implode(' ', [...$modifiers, $method->name])
            . '(' . implode(', ', array_map(describe_parameter(...), $method->getParameters())) . ')'
            . ($method->hasReturnType() ? ": {$method->getReturnType()}" : '');
        echo '  ', str_replace('GaragLib\\GAsync\\', '', $line), "\n";
    }
}

function describe_parameter(ReflectionParameter $parameter): string
{
    return ($parameter->hasType() ? "{$parameter->getType()} " : '')
        . ($parameter->isPassedByReference() ? '&' : '')
        . ($parameter->isVariadic() ? '...' : '')
        . "\$$parameter->name"
        . ($parameter->isDefaultValueAvailable() ? ' = ' . json_encode($parameter->getDefaultValue()) : '');
}
