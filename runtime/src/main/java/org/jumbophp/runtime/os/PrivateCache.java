package org.jumbophp.runtime.os;

import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Bytes that one build of Jumbo keeps between runs, in a folder that only the user can open. Any of them may vanish. */
public final class PrivateCache {
    private static final long MAX_BYTES = 1L << 30;
    /** A server that evaluates ever-new code must not fill the disk. */
    private static final long MAX_BYTES_IN_A_RUN = MAX_BYTES / 4;

    private static final long BLOCK_BYTES = 4096;
    private static final long PRUNE_INTERVAL = TimeUnit.DAYS.toMillis(1);
    private static final long MAX_AGE = TimeUnit.DAYS.toMillis(30);

    private final File top;
    private final AtomicLong written = new AtomicLong();
    private final File folder;
    private volatile boolean prepared;

    private PrivateCache(File top, String build) {
        this.top = top;
        folder = new File(top, build);
    }

    /** The cache of the jar that holds a class. Null when it is switched off, has no safe place, or the class is in no jar. */
    public static @Nullable PrivateCache of(Class<?> member) {
        File top = location();
        CodeSource source = member.getProtectionDomain().getCodeSource();
        String url = source == null ? "" : source.getLocation().toString();
        File jar = url.startsWith("file:") ? new File(URI.create(url)) : null;
        if (top == null || jar == null || !jar.isFile() || (top.exists() && !isPrivate(top))) {
            return null;
        }
        return new PrivateCache(
                top, Long.toHexString((jar.lastModified() * 1_000_003 + jar.length()) * 1_000_003 + url.hashCode()));
    }

    private static @Nullable File location() {
        String chosen = System.getenv("JUMBO_CACHE");
        String shared = System.getenv("XDG_CACHE_HOME");
        String home = System.getenv("HOME");
        if (chosen == null) {
            chosen = shared != null && !shared.isEmpty() ? shared + "/jumbo" : home + "/.cache/jumbo";
        }
        return chosen.startsWith("/") && BytePaths.isAscii(chosen) ? new File(chosen) : null;
    }

    /** What is read from here is run, so nobody else may have been able to write it. */
    private static boolean isPrivate(File directory) {
        FileStatus status = Disk.INSTANCE.status(directory.getPath(), true);
        return status != null
                && status.get(FileStatus.Field.UID) == ProcessFacts.userId(true)
                && (status.get(FileStatus.Field.MODE) & 077) == 0;
    }

    /** Null when there is no whole entry. */
    public byte @Nullable [] read(String key) {
        File file = new File(folder, key);
        if (file.length() < Integer.BYTES) {
            return null;
        }
        try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
            int checksum = in.readInt();
            byte[] contents = in.readAllBytes();
            return checksum(contents) == checksum ? contents : null;
        } catch (IOException removed) {
            return null;
        }
    }

    public static int checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    /** A reader that meets an entry half written finds that its checksum is wrong. */
    public void write(String key, byte[] contents) {
        if (written.addAndGet(contents.length + BLOCK_BYTES) < MAX_BYTES_IN_A_RUN && (prepared || prepare())) {
            try (OutputStream out = new FileOutputStream(new File(folder, key))) {
                out.write(ByteBuffer.allocate(Integer.BYTES + contents.length)
                        .putInt(checksum(contents))
                        .put(contents)
                        .array());
            } catch (IOException unwritable) { // The work is simply done again next time.
            }
        }
    }

    private synchronized boolean prepare() {
        try {
            if (!top.exists()) {
                Files.createDirectories(top.toPath(), Disk.attributeOf(0700));
            }
            if (!prepared && isPrivate(top)) {
                prune();
                prepared = folder.mkdir() || folder.isDirectory();
            }
        } catch (IOException unwritable) {
            return false;
        }
        return prepared;
    }

    /** At most once a day: removes the oldest folders beyond the size limit, and those not added to for a month. */
    private void prune() throws IOException {
        File stamp = new File(top, "pruned");
        long now = System.currentTimeMillis();
        if (now - stamp.lastModified() < PRUNE_INTERVAL) {
            return;
        }
        Files.write(stamp.toPath(), new byte[0]);
        List<File> builds = children(top);
        builds.removeIf(build -> !build.isDirectory() || !build.getName().matches("[0-9a-f]{10,16}"));
        builds.sort(Comparator.comparingLong(File::lastModified).reversed());
        long total = 0;
        for (File build : builds) {
            List<File> entries = children(build);
            total += entries.stream().mapToLong(File::length).sum();
            if (total > MAX_BYTES || now - build.lastModified() > MAX_AGE) {
                entries.forEach(File::delete);
                build.delete();
            }
        }
    }

    private static List<File> children(File directory) {
        File[] children = directory.listFiles();
        return new ArrayList<>(children == null ? List.of() : List.of(children));
    }

    /** An entry as a plain file, for native code to open. It appears whole or not at all. Null when it cannot be made. */
    public @Nullable File extract(String key, Callable<InputStream> source) {
        File file = new File(folder, key);
        if (file.isFile() || !prepare()) {
            return file.isFile() ? file : null;
        }
        try (InputStream in = source.call()) {
            Path draft = Files.createTempFile(folder.toPath(), key, null);
            Files.write(draft, in.readAllBytes(), StandardOpenOption.WRITE, StandardOpenOption.DSYNC);
            Files.move(draft, file.toPath(), StandardCopyOption.ATOMIC_MOVE);
            return file;
        } catch (Exception unwritable) {
            return null;
        }
    }
}
