<?php

declare(strict_types=1);

namespace Bench;

function copyFile(int $mebibytes, string $source, string $destination): int
{
    return Work::copy($source, $destination);
}
