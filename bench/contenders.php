<?php

declare(strict_types=1);

namespace Bench;

use Composer\InstalledVersions;

const TASK = 'gasync task';
const CALLBACK = 'gasync callback';
const GENERATOR = 'gasync generator';
const SWOOLE = 'Swoole';
const SWOOLE_UNTUNED = 'Swoole, default malloc';
const SWOOLE_CALLBACK = 'Swoole callback';
const SWOOLE_URING = 'Swoole io_uring';
const AMPHP = 'AMPHP';
const REVOLT = 'Revolt callback';
const WORKERMAN = 'Workerman';
const WORKERMAN_EVENT = 'Workerman ext-event';
const NODE = 'Node';
const PHP_FLOOR = 'floor, blocking PHP';
const C_FLOOR = 'floor, C';

/** Swoole allocates its stacks with malloc(), and is many times faster when they are not handed back to the kernel. */
const NO_MALLOC_TRIMMING = ['MALLOC_TRIM_THRESHOLD_' => '17179869184', 'MALLOC_MMAP_THRESHOLD_' => '33554432'];

/** @return array<string, ?Contender> Null for those that are absent. */
function contenders(string $driver): array
{
    $autoload = (getenv('COMPOSER_VENDOR_DIR') ?: __DIR__ . '/vendor') . '/autoload.php';
    if (is_file($autoload)) {
        require_once $autoload;
    }

    $gasync = fn (string $file): Contender => Contender::php(
        "gasync/$file.php",
        'gasync ' . phpversion('gasync') . " ($driver)",
        ['extension' => System::gasyncPath()],
        ['GASYNC_DRIVER' => $driver],
    );
    $swoole = function (string $file, string $variable, bool $tuned = true): ?Contender {
        $path = getenv($variable);
        return $path ? Contender::php(
            "peers/$file.php",
            'Swoole ' . System::extensionVersion('swoole', $path) . ' (malloc trimming off, unless marked)',
            ['extension' => $path],
            $tuned ? NO_MALLOC_TRIMMING : [],
        ) : null;
    };
    $library = function (string $file, string $package, ?string $event = null) use ($autoload): ?Contender {
        if (!class_exists(InstalledVersions::class, is_file($autoload)) || !InstalledVersions::isInstalled($package)) {
            return null;
        }
        return Contender::php(
            "peers/$file.php",
            $event ? 'ext-event ' . System::extensionVersion('event', $event)
                : "$package " . InstalledVersions::getPrettyVersion($package),
            ['auto_prepend_file' => $autoload] + ($event ? ['extension' => $event] : []),
        );
    };
    $event = getenv('EVENT_SO');
    $node = System::version('node', '--version');
    $compiler = System::version('cc', '--version');

    return [
        TASK => $gasync('task'),
        CALLBACK => $gasync('callback'),
        GENERATOR => $gasync('generator'),
        SWOOLE => $swoole('swoole', 'SWOOLE_SO'),
        SWOOLE_UNTUNED => $swoole('swoole', 'SWOOLE_SO', false),
        SWOOLE_CALLBACK => $swoole('swoole-callback', 'SWOOLE_SO'),
        SWOOLE_URING => $swoole('swoole', 'SWOOLE_URING_SO'),
        AMPHP => $library('amphp', 'amphp/amp'),
        REVOLT => $library('revolt', 'revolt/event-loop'),
        WORKERMAN => $library('workerman', 'workerman/workerman'),
        WORKERMAN_EVENT => $event ? $library('workerman', 'workerman/workerman', $event) : null,
        NODE => $node ? new Contender(['node', __DIR__ . '/peers/node.js'], "Node $node") : null,
        PHP_FLOOR => Contender::php('floor/blocking.php', 'PHP ' . PHP_VERSION),
        C_FLOOR => $compiler ? new Contender([System::compile('floor/echo.c')], $compiler) : null,
    ];
}
