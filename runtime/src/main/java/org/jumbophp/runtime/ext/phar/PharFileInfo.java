package org.jumbophp.runtime.ext.phar;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.spl.file.FileInfo;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** One entry of an archive. */
@BuiltinClass(value = "PharFileInfo", parent = "SplFileInfo", tentative = true)
public class PharFileInfo extends FileInfo {
    public PharFileInfo(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    final void construct(@NoNulBytes String filename) {
        setFileName(filename);
        location();
    }

    private OpenArchives.Location location() {
        OpenArchives.Location location = OpenArchives.locateQuietly(getPathname());
        if (location == null || !location.exists()) {
            throw Errors.exception("RuntimeException", "Cannot access phar file entry '" + getPathname() + "'");
        }
        return location;
    }

    private PharArchive.Entry entry() {
        return Objects.requireNonNullElseGet(location().entry(), () -> PharArchive.Entry.ofNow(new byte[0], true));
    }

    private void change(int flags, String metadata) {
        OpenArchives.Location location = location();
        if (!OpenArchives.isWritable(location.archive())) {
            throw Errors.exception(
                    "BadMethodCallException", "Write operations disabled by the php.ini setting phar.readonly");
        }
        location.archive().entries.put(location.name(), entry().with(flags, metadata));
        location.archive().save();
    }

    @Method
    final void chmod(long perms) {
        change((entry().flags() & ~0777) | ((int) perms & 0777), entry().metadata());
    }

    @Method(returns = "true")
    final void compress(long compression) {
        change((entry().flags() & 0777) | ArchiveObject.checkedCompression(compression), entry().metadata());
    }

    @Method(returns = "true")
    final void decompress() {
        compress(0);
    }

    @Method
    final long getCompressedSize() {
        return entry().data().stored().remaining();
    }

    @Method("getCRC32")
    final long checksum() {
        return Integer.toUnsignedLong(entry().data().checksum());
    }

    @Method
    final PhpString getContent() {
        return entry().contents();
    }

    @Method
    final long getPharFlags() {
        return entry().flags() & ~(0777 | PharArchive.COMPRESSION_MASK);
    }

    @Method
    final boolean isCompressed(@Default("null") @Nullable Long compression) {
        return (entry().flags() & (compression == null ? PharArchive.COMPRESSION_MASK : compression)) != 0;
    }

    @Method
    final @Nullable Object getMetadata(@Default("[]") PhpArray unserializeOptions) {
        return ArchiveObject.unserialize(entry().metadata(), unserializeOptions);
    }

    @Method
    final boolean hasMetadata() {
        return !entry().metadata().isEmpty();
    }

    @Method
    final void setMetadata(@Nullable Object metadata) {
        change(entry().flags(), ArchiveObject.serialize(metadata));
    }

    @Method(returns = "true")
    final void delMetadata() {
        change(entry().flags(), "");
    }
}
