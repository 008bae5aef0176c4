<?php

declare(strict_types=1);

namespace Bench;

use RuntimeException;

/** What the benchmarks need from Linux. */
final class System
{
    /** The unit of the times in /proc/PID/stat. */
    private const TICKS_A_SECOND = 100;

    private static ?string $scratch = null;

    public static function describe(): string
    {
        return sprintf(
            '%d CPUs (%s), %.0f GiB, Linux %s %s',
            count(self::cpus()),
            self::field('/proc/cpuinfo', 'model name') ?? 'unknown model',
            self::bytes('/proc/meminfo', 'MemTotal') / 2 ** 30,
            php_uname('r'),
            php_uname('m'),
        );
    }

    /** @return list<int> The CPUs that this process may use. */
    public static function cpus(): array
    {
        $cpus = [];
        foreach (explode(',', self::field('/proc/self/status', 'Cpus_allowed_list') ?? '0') as $span) {
            $ends = explode('-', $span);
            array_push($cpus, ...range((int) $ends[0], (int) end($ends)));
        }
        return $cpus;
    }

    public static function memory(int $pid): float
    {
        return self::bytes("/proc/$pid/status", 'VmRSS') + self::bytes("/proc/$pid/status", 'VmPTE');
    }

    /** Seconds, over all threads. The scheduler's count is exact, where /proc/PID/stat counts ticks. */
    public static function cpu(int $pid): float
    {
        $threads = glob("/proc/$pid/task/*/schedstat") ?: throw new RuntimeException("Process $pid has no schedstat");
        return array_sum(array_map(fn (string $file): int => (int) self::read($file), $threads)) / 1e9;
    }

    public static function userCpu(int $pid): float
    {
        $afterName = explode(' ', (string) strrchr(self::read("/proc/$pid/stat"), ')'));
        return (float) $afterName[12] / self::TICKS_A_SECOND;
    }

    public static function bytes(string $file, string $field): float
    {
        return 1024 * (float) (self::field($file, $field) ?? throw new RuntimeException("$file has no $field"));
    }

    /** The build that this process has loaded, for the children to load too. */
    public static function gasyncPath(): string
    {
        return preg_match('~/.*/gasync[^/\n]*\.so$~m', self::read('/proc/self/maps'), $match)
            ? $match[0] : throw new RuntimeException('gasync.so is not loaded');
    }

    public static function extensionVersion(string $name, string $path): string
    {
        $code = "echo phpversion('$name'), PHP_EOL;";
        return self::version(PHP_BINARY, '-d', 'display_errors=stderr', '-d', "extension=$path", '-r', $code)
            ?? throw new RuntimeException("PHP cannot load $name from $path");
    }

    /** The first line that a command prints, or null if there is none. */
    public static function version(string ...$command): ?string
    {
        try {
            return (new Process(array_values($command)))->line() ?: null;
        } catch (RuntimeException) {
            return null;
        }
    }

    /** Builds one of the C programs, once, and returns its path. */
    public static function compile(string $source): string
    {
        $program = self::scratch(basename($source, '.c'));
        if (!is_file($program)) {
            $command = ['cc', '-O2', '-Wall', '-Wextra', '-o', $program, dirname(__DIR__) . "/$source"];
            $compiler = @proc_open($command, [], $pipes);
            if (!$compiler || proc_close($compiler) !== 0) {
                throw new RuntimeException("Cannot compile $source");
            }
        }
        return $program;
    }

    /** A path in a private folder that is removed at exit. */
    public static function scratch(string $name): string
    {
        if (self::$scratch === null) {
            $folder = sys_get_temp_dir() . '/gasync-bench-' . bin2hex(random_bytes(6));
            self::$scratch = @mkdir($folder, 0700) ? $folder : throw new RuntimeException("Cannot create $folder");
            $owner = posix_getpid();
            register_shutdown_function(function () use ($folder, $owner): void {
                if (posix_getpid() === $owner) {
                    array_map(unlink(...), glob("$folder/*") ?: []);
                    rmdir($folder);
                }
            });
        }
        return self::$scratch . "/$name";
    }

    private static function field(string $file, string $name): ?string
    {
        return preg_match("/^$name\\s*:\\s*(.+)$/m", self::read($file), $match) ? $match[1] : null;
    }

    private static function read(string $file): string
    {
        return @file_get_contents($file) ?: throw new RuntimeException("Cannot read $file");
    }
}
