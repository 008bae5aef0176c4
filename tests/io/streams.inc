<?php

use GaragLib\GAsync\GAsync;

require __DIR__ . '/../loop/helpers.inc';

// phpcs:disable PSR1.Methods.CamelCapsMethodName -- PHP dictates the names of a wrapper's methods.

/** A stream wrapper whose methods are closures. */
class Wrapper
{
    public $context;
    private array $methods;

    /** @return resource */
    public static function open(Closure ...$methods)
    {
        return fopen('test://', 'r+', false, self::context(...$methods));
    }

    /** @return resource */
    public static function context(Closure ...$methods)
    {
        return stream_context_create(['test' => $methods]);
    }

    public function stream_open(): bool
    {
        $this->methods = stream_context_get_options($this->context)['test'];
        return $this->call('open', true);
    }

    public function stream_read(int $count): string|false
    {
        return $this->call('read', 'data', $count);
    }

    public function stream_write(string $data): int|false
    {
        return $this->call('write', strlen($data), $data);
    }

    public function stream_eof(): bool
    {
        return $this->call('eof', false);
    }

    public function stream_close(): void
    {
        $this->call('close', null);
    }

    private function call(string $name, mixed $default, mixed ...$arguments): mixed
    {
        return isset($this->methods[$name]) ? $this->methods[$name](...$arguments) : $default;
    }
}

/** A stream filter that maps each bucket through a closure. Null is a fatal error of the filter. */
class Filter extends php_user_filter
{
    public static function append($stream, int $direction, Closure $map): void
    {
        stream_filter_append($stream, 'test', $direction, $map);
    }

    public function filter($in, $out, &$consumed, bool $closing): int
    {
        $buckets = [];
        while ($bucket = stream_bucket_make_writeable($in)) {
            $buckets[] = $bucket;
        }
        foreach ($buckets as $bucket) {
            $consumed += $bucket->datalen;
            $data = ($this->params)($bucket->data);
            if ($data === null) {
                return PSFS_ERR_FATAL;
            }
            $bucket->data = $data;
            stream_bucket_append($out, $bucket);
        }
        return PSFS_PASS_ON;
    }
}

stream_wrapper_register('test', Wrapper::class);
stream_filter_register('test', Filter::class);

/** Bytes in which any loss, repeat or swap shows. */
function payload(int $length): string
{
    return substr((new Random\Randomizer(new Random\Engine\Mt19937($length)))->getBytes($length + 1), 1);
}

/** @return resource */
function memory_stream(string $data)
{
    $stream = fopen('php://memory', 'r+');
    fwrite($stream, $data);
    rewind($stream);
    return $stream;
}

/** Writes until the kernel takes no more, and returns the number of bytes. */
function fill($socket): int
{
    stream_set_blocking($socket, false);
    for ($total = 0; $count = fwrite($socket, str_repeat('.', 65536)); $total += $count) {
    }
    return $total;
}

/** What can be read at once. */
function drain($socket): string
{
    stream_set_blocking($socket, false);
    return stream_get_contents($socket);
}

/** In a task: reads until the end of the file, or until there are $total bytes. */
function read_all($stream, int $length = 65536, int $total = PHP_INT_MAX): string
{
    for ($data = ''; strlen($data) < $total && ($piece = GAsync::fread($stream, $length)) !== ''; $data .= $piece) {
        if (strlen($piece) > min($length, 65536)) {
            throw new LengthException('The piece is too long');
        }
    }
    return $data;
}

function tcp_pair($context = null): array
{
    $flags = STREAM_SERVER_BIND | STREAM_SERVER_LISTEN;
    $server = stream_socket_server('tcp://127.0.0.1:0', flags: $flags, context: $context);
    $client = stream_socket_client('tcp://' . stream_socket_get_name($server, false), context: $context);
    return [$client, stream_socket_accept($server)];
}

/** The path of a new certificate for localhost, with its key. */
function tls_certificate(): string
{
    static $files = [];

    $files[] = $file = tmpfile();
    $path = stream_get_meta_data($file)['uri'];
    file_put_contents($path, "[req]\ndefault_bits = 2048\ndistinguished_name = name\n[name]\n");
    $options = ['config' => $path, 'digest_alg' => 'sha256', 'curve_name' => 'prime256v1'];
    $key = openssl_pkey_new($options + ['private_key_type' => OPENSSL_KEYTYPE_EC]);
    $request = openssl_csr_new(['commonName' => 'localhost'], $key, $options);
    openssl_x509_export(openssl_csr_sign($request, null, $key, 1, $options), $certificate);
    openssl_pkey_export($key, $keyText, null, $options);
    file_put_contents($path, $certificate . $keyText);
    return $path;
}

/** Two non-blocking ends of a TLS connection that PHP's openssl extension has set up. */
function tls_pair(): array
{
    $path = tls_certificate();
    $pair = tcp_pair(stream_context_create([
        'socket' => ['tcp_nodelay' => true],
        'ssl' => ['local_cert' => $path, 'cafile' => $path, 'peer_name' => 'localhost'],
    ]));

    $pending = [STREAM_CRYPTO_METHOD_TLS_CLIENT, STREAM_CRYPTO_METHOD_TLS_SERVER];
    while ($pending) {
        foreach ($pending as $end => $method) {
            stream_set_blocking($pair[$end], false);
            $result = stream_socket_enable_crypto($pair[$end], true, $method);
            if ($result === false) {
                throw new Exception('The handshake failed');
            }
            if ($result === true) {
                unset($pending[$end]);
            }
        }
    }
    return $pair;
}
