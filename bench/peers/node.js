'use strict';

const dgram = require('node:dgram');
const fs = require('node:fs');
const net = require('node:net');

function listening() {
    console.log(`${process.pid} ${this.address().port}`);
}

function check(error) {
    if (error) {
        throw error;
    }
}

const workloads = {
    // Callbacks and one buffer: faster than promises or streams.
    copyFile(mebibytes, source, destination) {
        const start = performance.now();
        const from = fs.openSync(source, 'r');
        const to = fs.openSync(destination, 'w');
        const piece = Buffer.allocUnsafe(65536);
        let bytes = 0;
        const step = (error, written) => {
            check(error);
            bytes += written;
            fs.read(from, piece, 0, piece.length, null, (error, length) => {
                check(error);
                if (length > 0) {
                    fs.write(to, piece, 0, length, null, step);
                } else {
                    console.log(`${bytes / 2 ** 20} ${(performance.now() - start) / 1000}`);
                }
            });
        };
        step(null, 0);
    },

    tcpEcho() {
        net.createServer({ noDelay: true }, (socket) => {
            socket.on('data', (data) => socket.write(data));
            socket.on('error', () => socket.destroy());
        }).listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, listening);
    },

    udpEcho() {
        // Without its own lookup, each reply would wait a tick to resolve an address that is already numeric.
        const socket = dgram.createSocket({ type: 'udp4', lookup: (address, family, done) => done(null, address, 4) });
        socket.on('message', (data, peer) => socket.send(data, peer.port, peer.address));
        socket.bind(0, '127.0.0.1', listening.bind(socket));
    },
};

workloads[process.argv[2]](...process.argv.slice(3));
