package org.jumbophp.runtime.sapi.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Standard output. PHP makes a system call for each {@code echo}; this gathers them, and a thread sends what has waited, so that a reader
 * still sees progress at once. A signal that ends the JVM sends it too.
 */
final class StandardOutput extends OutputStream {
    private static final int CAPACITY = 1 << 15;
    private static final long MAX_WAIT_MILLISECONDS = 10;

    private final OutputStream descriptor = new FileOutputStream(FileDescriptor.out);
    private final byte[] buffer = new byte[CAPACITY];
    private int length;
    private @Nullable IOException failure;
    /** Whether anything that is unsent or lost came from {@code echo}. Losing that ends the script, which a failed {@code fwrite} does not. */
    private boolean owesEcho;

    private @Nullable Thread sender;
    private boolean senderIdle;
    private @Nullable Boolean isFile;

    private final class Sender extends Thread {
        private final boolean repeats;

        Sender(boolean repeats) {
            super("jumbo-output");
            this.repeats = repeats;
        }

        @Override
        public void run() {
            try {
                while (repeats) {
                    sleep(MAX_WAIT_MILLISECONDS);
                    sendAndAwaitMore();
                }
                flush();
            } catch (IOException | InterruptedException stopped) {
                // The script's next write reports a failure.
            }
        }
    }

    private synchronized void sendAndAwaitMore() throws InterruptedException {
        send();
        senderIdle = true;
        while (senderIdle) {
            wait();
        }
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int count) throws IOException {
        gather(bytes, from, count);
        owesEcho |= length > 0;
    }

    /** A file can fill up, and have room again later, so each write goes straight to it. A pipe only ever breaks, and loses its reader with it. */
    synchronized void writeChecked(byte[] bytes, int from, int count) throws IOException {
        if (isFile == null) {
            isFile = canSeek();
        }
        if (isFile) {
            send();
            descriptor.write(bytes, from, count);
        } else {
            gather(bytes, from, count);
        }
    }

    private static boolean canSeek() {
        try {
            return new FileInputStream(FileDescriptor.out).skip(0) == 0;
        } catch (IOException pipe) {
            return false;
        }
    }

    private void gather(byte[] bytes, int from, int count) throws IOException {
        if (count > CAPACITY - length) {
            send();
        }
        if (failure != null) {
            throw failure;
        }
        if (count >= CAPACITY) {
            descriptor.write(bytes, from, count);
            return;
        }
        System.arraycopy(bytes, from, buffer, length, count);
        length += count;
        if (sender == null) {
            sender = new Sender(true);
            sender.setDaemon(true);
            sender.start();
            Runtime.getRuntime().addShutdownHook(new Sender(false));
        } else if (senderIdle) {
            senderIdle = false;
            notifyAll();
        }
    }

    private void send() {
        int count = length;
        length = 0;
        try {
            if (count > 0) {
                descriptor.write(buffer, 0, count);
                owesEcho = false;
            }
        } catch (IOException broken) {
            failure = broken;
        }
    }

    @Override
    public synchronized void flush() throws IOException {
        send();
        if (failure != null && owesEcho) {
            throw failure;
        }
    }
}
