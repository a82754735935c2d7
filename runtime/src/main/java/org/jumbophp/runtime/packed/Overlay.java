package org.jumbophp.runtime.packed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.Disk;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.FileStatus.Field;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.os.OpenFlags;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.os.ProcessFacts;

/**
 * The disk with a jar's files laid over it. A packed PHP file wins over the disk and is read-only. For any other the disk
 * wins, and a write copies it there first.
 */
final class Overlay implements FileSystem {
    private static final int MAX_LINKS = 40;
    private static final Disk DISK = Disk.INSTANCE;

    private final PackedTree tree;
    private final Deletions deletions;
    private final DiskCopies copies;

    Overlay(PackedTree tree) {
        this.tree = tree;
        copies = new DiskCopies(tree);
        deletions = new Deletions(tree.root);
    }

    /** The path with dots and packed links resolved if it then leads into the jar's folders, and otherwise as it was given. */
    private String locate(String path, boolean followLast) {
        PackedFile exact = tree.find(path);
        if (exact != null && !exact.has(PackedFile.LINK)) {
            return path;
        }
        if (!tree.hasLinks() && !path.contains("/.") && !path.contains("//") && !path.endsWith("/")) {
            return path;
        }
        String current = "/";
        boolean crossed = false;
        int links = 0;
        int start = 0;
        while (start < path.length()) {
            int slash = path.indexOf('/', start);
            String name = path.substring(start, slash < 0 ? path.length() : slash);
            start += name.length() + 1;
            if (name.equals("..")) {
                boolean packed = !tree.below(current).isEmpty() || tree.find(current) != null;
                crossed |= packed;
                try {
                    current = BytePaths.parent(packed ? current : DISK.realPath(current));
                } catch (OsException missing) {
                    return crossed ? BytePaths.join(current, path.substring(start - name.length() - 1)) : path;
                }
            } else if (!name.isEmpty() && !name.equals(".")) {
                current = BytePaths.join(current, name);
                String target = slash >= 0 || followLast ? tree.target(current) : null;
                if (target != null
                        && links++ < MAX_LINKS
                        && !deletions.current().contains(current)) {
                    current = target;
                    crossed = true;
                }
            }
        }
        PackedFile found = tree.find(current);
        if (found != null
                ? found.has(PackedFile.DIRECTORY)
                : !tree.below(current).isEmpty()) {
            return current;
        }
        return !crossed && found == null ? path : path.endsWith("/") ? current + "/" : current;
    }

    /** What the jar has at a located path, unless the program has deleted it. */
    private @Nullable PackedFile packed(String path) {
        PackedFile file = tree.find(path);
        if (file != null && (file.has(PackedFile.PHP) || !deletions.current().contains(path))) {
            return file;
        }
        boolean leadsToFiles =
                file == null ? !tree.below(path).isEmpty() : !visibleBelow(path).isEmpty();
        return leadsToFiles ? new PackedFile(path, PackedFile.DIRECTORY, 0, 0, 0, 0, 0) : null;
    }

    private List<PackedFile> visibleBelow(String directory) {
        List<PackedFile> all = tree.below(directory);
        Set<String> deleted = all.isEmpty() ? Set.of() : deletions.current();
        if (deleted.isEmpty()) {
            return all;
        }
        List<PackedFile> visible = new ArrayList<>();
        for (PackedFile file : all) {
            if (file.has(PackedFile.PHP) || !deleted.contains(file.path())) {
                visible.add(file);
            }
        }
        return visible;
    }

    /** What the jar has at a located path, unless the disk wins. */
    private @Nullable PackedFile shown(String path) {
        PackedFile file = packed(path);
        return file == null || file.has(PackedFile.PHP) || DiskCopies.isAbsentOrUnchanged(DISK.status(path, true))
                ? file
                : null;
    }

    private FileStatus statusOf(PackedFile file) {
        return new FileStatus() {
            @Override
            public int type() {
                return file.has(PackedFile.DIRECTORY) ? DIRECTORY : file.has(PackedFile.LINK) ? LINK : REGULAR;
            }

            @Override
            public long get(Field field) {
                return switch (field) {
                    case MODE -> type() | file.permissions();
                    case INO -> Integer.toUnsignedLong(file.path().hashCode()) << (Integer.SIZE - 1) | file.offset();
                    case NLINK -> 1;
                    case UID -> ProcessFacts.userId(true);
                    case GID -> ProcessFacts.groupId(true);
                    case ATIME, MTIME, CTIME -> tree.modified();
                    default -> super.get(field);
                };
            }
        }.setSize(file.has(PackedFile.DIRECTORY) ? 4096 : file.size());
    }

    @Override
    public @Nullable FileStatus status(String given, boolean followLinks) {
        String path = locate(given, followLinks);
        PackedFile file = shown(path);
        return file != null ? statusOf(file) : DISK.status(path, followLinks);
    }

    @Override
    public boolean allows(String given, int access) {
        String path = locate(given, true);
        PackedFile file = shown(path);
        if (file == null) {
            return DISK.allows(path, access);
        }
        String existing = path;
        while ((access & WRITE) != 0 && !DISK.allows(existing, 0)) {
            existing = BytePaths.parent(existing);
        }
        return (file.permissions() >> 6 & access) == access && ((access & WRITE) == 0 || DISK.allows(existing, WRITE));
    }

    @Override
    public String realPath(String given) throws OsException {
        String path = locate(given, true);
        return packed(path) != null ? path : DISK.realPath(path);
    }

    @Override
    public String readLink(String given) throws OsException {
        String path = locate(given, false);
        PackedFile file = shown(path);
        if (file != null && !file.has(PackedFile.LINK)) {
            throw new OsException(Errno.EINVAL);
        }
        return file != null ? tree.target(path) : DISK.readLink(path);
    }

    @Override
    public List<String> list(String given) throws OsException {
        String path = locate(given, true);
        PackedFile file = packed(path);
        if (file == null) {
            return DISK.list(path);
        }
        if (!file.has(PackedFile.DIRECTORY)) {
            throw new OsException(Errno.ENOTDIR);
        }
        Set<String> names = new LinkedHashSet<>();
        int start = path.length() == 1 ? 1 : path.length() + 1;
        for (PackedFile child : visibleBelow(path)) {
            int slash = child.path().indexOf('/', start);
            names.add(child.path().substring(start, slash < 0 ? child.path().length() : slash));
        }
        if (DISK.status(path, true) != null) {
            names.addAll(DISK.list(path));
        }
        if (path.equals(tree.root)) {
            names.remove(Deletions.FILE_NAME);
        }
        return new ArrayList<>(names);
    }

    @Override
    public byte[] readAll(String given) throws OsException {
        String path = locate(given, true);
        PackedFile file = shown(path);
        if (file != null && file.has(PackedFile.DIRECTORY)) {
            throw new OsException(Errno.EISDIR);
        }
        return file != null ? tree.contents(file) : DISK.readAll(path);
    }

    @Override
    public OpenFile open(String given, int flags, int permissions) throws OsException {
        String path = locate(given, true);
        PackedFile file = shown(path);
        if (file == null) {
            if ((flags & OpenFlags.CREATE) != 0) {
                prepareToCreate(path);
            }
        } else if (!OpenFlags.writes(flags)) {
            return new PackedReader(tree, file, statusOf(file), this);
        } else if ((flags & OpenFlags.EXCLUSIVE) != 0 || file.has(PackedFile.PHP | PackedFile.DIRECTORY)) {
            throw new OsException(
                    (flags & OpenFlags.EXCLUSIVE) != 0
                            ? Errno.EEXIST
                            : file.has(PackedFile.PHP) ? Errno.EACCES : Errno.EISDIR);
        } else {
            copies.copyOut(file);
        }
        return DISK.open(path, flags, permissions);
    }

    @Override
    public void makeDirectory(String given, int permissions) throws OsException {
        String path = locate(given, false);
        if (packed(path) != null) {
            throw new OsException(Errno.EEXIST);
        }
        prepareToCreate(BytePaths.normalize(path));
        DISK.makeDirectory(path, permissions);
    }

    @Override
    public void removeDirectory(String given) throws OsException {
        String path = locate(given, false);
        PackedFile file = packed(path);
        if (file != null && !list(path).isEmpty()) {
            throw new OsException(Errno.ENOTEMPTY);
        }
        if (file == null || DISK.allows(path, 0)) {
            DISK.removeDirectory(path);
        }
        if (file != null) {
            deletions.add(List.of(file));
        }
    }

    @Override
    public void unlink(String given) throws OsException {
        String path = locate(given, false);
        PackedFile file = packed(path);
        if (file != null && file.has(PackedFile.PHP | PackedFile.DIRECTORY)) {
            throw new OsException(file.has(PackedFile.PHP) ? Errno.EACCES : Errno.EISDIR);
        }
        if (file == null || DISK.status(path, false) != null) {
            DISK.unlink(path);
        }
        if (file != null) {
            deletions.add(List.of(file));
        }
    }

    @Override
    public void rename(String givenSource, String givenTarget) throws OsException {
        String from = locate(givenSource, false);
        String to = locate(givenTarget, false);
        List<PackedFile> moved = new ArrayList<>();
        if (packed(from) != null) {
            moved.add(packed(from));
            moved.addAll(visibleBelow(from));
        }
        PackedFile replaced = packed(to);
        for (PackedFile file : moved) {
            if (file.has(PackedFile.PHP)) {
                throw new OsException(Errno.EACCES);
            }
        }
        if (replaced != null
                && (replaced.has(PackedFile.PHP) || !visibleBelow(to).isEmpty())) {
            throw new OsException(replaced.has(PackedFile.PHP) ? Errno.EACCES : Errno.ENOTEMPTY);
        }
        for (PackedFile file : moved) {
            copies.copyOut(file);
        }
        prepareToCreate(to);
        DISK.rename(from, to);
        if (!moved.isEmpty() && !from.equals(to)) {
            deletions.add(moved);
        }
    }

    @Override
    public void materialize(String given) throws OsException {
        materialize(given, false);
    }

    private void materialize(String given, boolean onlyToShow) throws OsException {
        PackedFile link = packed(locate(given, false));
        PackedFile file = packed(locate(given, true));
        if (file != null) {
            copies.copyOut(file, onlyToShow || file.has(PackedFile.PHP));
        }
        if (link != null && link.has(PackedFile.LINK)) {
            copies.copyOut(link);
        }
    }

    @Override
    public void prepareToCreate(String given) throws OsException {
        PackedFile directory = packed(locate(BytePaths.parent(given), true));
        if (directory != null && directory.has(PackedFile.DIRECTORY)) {
            copies.copyOut(directory);
        }
    }

    /** Any word, quoted string or option value of a command may be a path. */
    @Override
    public void prepareForCommand(List<String> words, String directory) throws OsException {
        Set<String> names = new LinkedHashSet<>(words);
        for (String word : words) {
            Collections.addAll(names, word.split("['\"]", -1));
            Collections.addAll(names, word.split("[\\s'\"=<>|;&()]", -1));
        }
        for (String name : names) {
            // A pattern needs all of its directory.
            String literal = name.replaceFirst("[^/]*[*?].*", ".");
            String path = locate(literal.startsWith("/") ? literal : BytePaths.join(directory, literal), true);
            if (!name.isEmpty()
                    && !name.equals("/")
                    && (BytePaths.isWithin(path, tree.root) || tree.find(path) != null)) {
                prepareToCreate(path);
                materialize(path, true);
                for (PackedFile file : visibleBelow(path)) {
                    copies.copyOut(file, true);
                }
            }
        }
    }
}
