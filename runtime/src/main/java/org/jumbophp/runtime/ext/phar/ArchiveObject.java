package org.jumbophp.runtime.ext.phar;

import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.spl.file.FileInfo;
import org.jumbophp.runtime.ext.spl.file.FilesystemIterator;
import org.jumbophp.runtime.ext.standard.file.DirectoryFunctions;
import org.jumbophp.runtime.ext.standard.file.Replacement;
import org.jumbophp.runtime.ext.standard.file.StatusFunctions;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamWrapper;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** What {@code Phar} and {@code PharData} share. */
public abstract class ArchiveObject extends FilesystemIterator.Recursive {
    static final String FLAGS = "FilesystemIterator::SKIP_DOTS | FilesystemIterator::UNIX_PATHS";

    private @Nullable PharArchive archive;

    protected ArchiveObject(PhpClass phpClass) {
        super(phpClass);
    }

    final void load(String filename, long flags, @Nullable String alias, long format) {
        if (archive != null) {
            throw Errors.exception("BadMethodCallException", "Cannot call constructor twice");
        }
        OpenArchives.Location inside = OpenArchives.locateQuietly(filename);
        FileStatus status = Request.current().os.status(filename, true);
        try {
            archive = inside != null
                    ? inside.archive()
                    : status != null && status.size() > 0
                            ? OpenArchives.open(filename)
                            : create(filename, (int) format);
        } catch (IOException failure) {
            throw Errors.exception("UnexpectedValueException", failure.getMessage());
        }
        OpenArchives.register(archive, alias);
        archive.alias = alias != null && archive.alias.isEmpty() ? alias : archive.alias;
        useInfoClass(Classes.builtin("PharFileInfo"));
        open(archive.urlOf(inside == null ? "" : inside.name()), flags);
    }

    private PharArchive create(String filename, int format) throws IOException {
        Request request = Request.current();
        boolean executable = isInstanceOf("Phar");
        String name = BytePaths.lastName(filename);
        String directory = request.os.realPathOrNull(BytePaths.parent(request.os.expand(filename)));
        if (directory == null || !PharObject.isValidPharFilename(name, executable)) {
            throw new IOException("Cannot create phar '" + filename
                    + "', file extension (or combination) not recognised or the directory does not exist");
        }
        if (executable && request.core.flag("phar.readonly")) {
            throw new IOException(
                    "creating archive \"" + filename + "\" disabled by the php.ini setting phar.readonly");
        }
        OpenBasedir.require(request, filename);
        PharArchive made = new PharArchive(
                BytePaths.join(directory, name),
                format == PharArchive.ZIP || name.contains(".zip")
                        ? PharArchive.ZIP
                        : executable && !name.contains(".tar") ? PharArchive.PHAR : PharArchive.TAR);
        made.stub = executable ? PharObject.createDefaultStub(null, null) : "";
        return made;
    }

    private PharArchive archive() {
        if (archive == null) {
            throw Errors.exception("BadMethodCallException", "Cannot call method on an uninitialized Phar object");
        }
        return archive;
    }

    private PharArchive writable() {
        if (!OpenArchives.isWritable(archive())) {
            throw Errors.exception(
                    "BadMethodCallException", "Write operations disabled by the php.ini setting phar.readonly");
        }
        return archive;
    }

    private static PhpException missing(String name) {
        return Errors.exception("BadMethodCallException", "Entry " + name + " does not exist");
    }

    private void put(String name, PharArchive.Entry entry) {
        if ((PharArchive.normalize(name) + "/").startsWith(".phar/")) {
            throw Errors.exception("BadMethodCallException", "Cannot create any files in magic \".phar\" directory");
        }
        writable().entries.put(PharArchive.normalize(name), entry);
    }

    private void putFile(String name, String path) {
        Stream source = Temporaries.hold(Streams.openWith(path, "rb", 0, null));
        if (source == null) {
            throw Errors.exception(
                    "RuntimeException", "phar error: unable to open file \"" + path + "\" to add to phar archive");
        }
        FileStatus status = source.status();
        PharArchive.Entry entry = PharArchive.Entry.ofNow(source.readAll(-1).toByteArray(), false);
        source.close();
        put(name, status == null ? entry : entry.with((int) status.get(FileStatus.Field.MODE) & 0777, ""));
    }

    @Method
    final void addEmptyDir(@NoNulBytes String directory) {
        put(directory, PharArchive.Entry.ofNow(new byte[0], true));
        archive.save();
    }

    @Method
    final void addFile(@NoNulBytes String filename, @Default("null") @Nullable String localName) {
        putFile(localName != null ? localName : filename, filename);
        archive.save();
    }

    @Method
    final void addFromString(@NoNulBytes String localName, PhpString contents) {
        put(localName, PharArchive.Entry.ofNow(contents.toByteArray(), false));
        archive.save();
    }

    @Method
    final PhpArray buildFromDirectory(Request request, String directory, @Default("\"\"") String pattern) {
        PhpArray added = new PhpArray();
        try {
            addTree(request, request.os.files.realPath(request.os.absolute(directory)), "", pattern, added);
        } catch (OsException failure) {
            throw Errors.exception(
                    "UnexpectedValueException",
                    "RecursiveDirectoryIterator::__construct(" + directory + "): Failed to open directory: "
                            + failure.getMessage());
        }
        writable().save();
        return added;
    }

    private void addTree(Request request, String directory, String prefix, String pattern, PhpArray added)
            throws OsException {
        for (String name : request.os.files.list(directory)) {
            String path = BytePaths.join(directory, name);
            if (StatusFunctions.isDirectory(path) && !StatusFunctions.isLink(path)) {
                addTree(request, path, prefix + name + "/", pattern, added);
            } else if (StatusFunctions.isFile(path)
                    && (pattern.isEmpty()
                            || Callables.resolveOrNull(PhpString.of("preg_match"))
                                    .test(PhpString.of(pattern), PhpString.of(path)))) {
                putFile(prefix + name, path);
                added.put(prefix + name, PhpString.of(path));
            }
        }
    }

    @Method
    final PhpArray buildFromIterator(
            Request request, @Type("Traversable") PhpObject iterator, @Default("null") @Nullable String baseDirectory) {
        PhpArray added = new PhpArray();
        ObjectIterator files = Frame.top().hold(iterator.iterator(false));
        while (files.advance()) {
            String path = files.current() instanceof FileInfo info ? info.fullName() : Convert.toName(files.current());
            String base = baseDirectory == null ? "" : BytePaths.join(request.os.expand(baseDirectory), "");
            if (StatusFunctions.isDirectory(path)) {
                continue;
            }
            if (!request.os.expand(path).startsWith(base)) {
                throw Errors.exception(
                        "UnexpectedValueException",
                        "Iterator " + iterator.phpClass.displayName() + " returned a path \"" + path
                                + "\" that is not in the base directory \"" + baseDirectory + "\"");
            }
            String name = baseDirectory == null
                    ? Convert.toName(files.key())
                    : request.os.expand(path).substring(base.length());
            putFile(name, path);
            added.put(name, PhpString.of(request.os.expand(path)));
        }
        writable().save();
        return added;
    }

    static int checkedCompression(long compression) {
        if (compression != 0 && compression != PharArchive.GZIP) {
            throw Errors.exception("BadMethodCallException", "Cannot compress with anything but Phar::GZ");
        }
        return (int) compression;
    }

    @Method
    final void compressFiles(long compression) {
        int wanted = checkedCompression(compression);
        writable()
                .entries
                .replaceAll((name, entry) ->
                        entry.with((entry.flags() & ~PharArchive.COMPRESSION_MASK) | wanted, entry.metadata()));
        archive.save();
    }

    @Method(returns = "true")
    final void decompressFiles() {
        compressFiles(0);
    }

    private PhpObject convert(
            @Nullable Long format, @Nullable Long compression, @Nullable String extension, boolean executable) {
        PharArchive source = archive();
        int kind = format == null ? source.format : format.intValue();
        boolean gzipped = compression == null ? source.isGzipped : checkedCompression(compression) != 0;
        String suffix = extension != null
                ? extension.replaceFirst("^\\.?", ".")
                : (executable ? ".phar" : "")
                        + (kind == PharArchive.TAR ? ".tar" : kind == PharArchive.ZIP ? ".zip" : "")
                        + (gzipped ? ".gz" : "");
        PharArchive copy =
                new PharArchive(source.path.replaceFirst("(\\.(phar|tar|zip|gz|tgz))+$|\\.[^./]*$", "") + suffix, kind);
        if (Request.current().os.status(copy.path, false) != null) {
            throw Errors.exception(
                    "BadMethodCallException",
                    "phar \"" + copy.path + "\" exists and must be unlinked prior to conversion");
        }
        copy.entries.putAll(source.entries);
        copy.isGzipped = gzipped;
        copy.metadata = source.metadata;
        copy.stub = !executable ? "" : source.isExecutable() ? source.stub : PharObject.createDefaultStub(null, null);
        if (!OpenArchives.isWritable(copy) || !OpenBasedir.check(Request.current(), copy.path)) {
            throw Errors.exception(
                    "UnexpectedValueException", "Cannot write out executable phar archive, phar is read-only");
        }
        copy.save();
        OpenArchives.register(copy, null);
        ArchiveObject converted = Temporaries.hold((ArchiveObject)
                Classes.builtin(executable ? "Phar" : "PharData").instantiate());
        converted.load(copy.path, 0, null, kind);
        return converted;
    }

    @Method(returns = "?static")
    final PhpObject compress(long compression, @Default("null") @Nullable String extension) {
        return convert(null, compression, extension, archive().isExecutable());
    }

    @Method(returns = "?static")
    final PhpObject decompress(@Default("null") @Nullable String extension) {
        return compress(0, extension);
    }

    @Method(returns = "?Phar")
    final PhpObject convertToExecutable(
            @Default("null") @Nullable Long format,
            @Default("null") @Nullable Long compression,
            @Default("null") @Nullable String extension) {
        return convert(format, compression, extension, true);
    }

    @Method(returns = "?PharData")
    final PhpObject convertToData(
            @Default("null") @Nullable Long format,
            @Default("null") @Nullable Long compression,
            @Default("null") @Nullable String extension) {
        return convert(format, compression, extension, false);
    }

    private PharArchive.Entry entry(String name) {
        PharArchive.Entry found = archive().entries.get(PharArchive.normalize(name));
        if (found == null) {
            throw missing(name);
        }
        return found;
    }

    @Method(returns = "true")
    final void copy(String from, String to) {
        put(to, entry(from));
        archive.save();
    }

    @Method
    final long count(@Default("COUNT_NORMAL") long mode) {
        return archive().entries.size();
    }

    @Method(returns = "true")
    final void delete(String localName) {
        entry(localName);
        offsetUnset(localName);
    }

    @Method
    final boolean extractTo(
            @NoNulBytes String directory,
            @Default("null") @Type("array|string|null") @Nullable Object files,
            @Default("false") boolean overwrite) {
        Map<String, PharArchive.Entry> chosen = new TreeMap<>();
        PhpArray names = files instanceof PhpArray list ? list : PhpArray.of(files);
        for (int at = names.first(); at >= 0; at = names.next(at)) {
            String name = PharArchive.normalize(Convert.toName(names.valueAt(at)));
            if (!new OpenArchives.Location(archive(), name).exists()) {
                throw Errors.exception(
                        "PharException",
                        "phar error: attempted to extract non-existent file or directory \"" + name + "\" from phar \""
                                + archive.path + "\"");
            }
            chosen.putAll(archive.isDirectory(name) ? archive.below(name) : Map.of(name, entry(name)));
        }
        chosen.forEach((name, entry) -> {
            String path = BytePaths.join(directory, name);
            try {
                if (!overwrite && !entry.isDirectory() && Request.current().os.status(path, false) != null) {
                    throw StreamWrapper.failure("path already exists");
                }
                Replacement.extract(path, entry.isDirectory() ? null : entry.contents(), entry.flags() & 0777);
            } catch (OsException failure) {
                throw Errors.exception(
                        "PharException",
                        "Extraction from phar \"" + archive.path + "\" failed: Cannot extract \"" + name + "\" to \""
                                + path + "\", " + failure.getMessage());
            }
        });
        return true;
    }

    @Method
    final @Nullable String getAlias() {
        return archive().alias.isEmpty() ? null : archive.alias;
    }

    @Method("getPath")
    final String archivePath() {
        return archive().path;
    }

    static @Nullable Object unserialize(String metadata, PhpArray options) {
        return metadata.isEmpty()
                ? null
                : Callables.resolveOrNull(PhpString.of("unserialize")).call(PhpString.of(metadata), options);
    }

    static String serialize(@Nullable Object metadata) {
        return Convert.toName(Callables.resolveOrNull(PhpString.of("serialize")).call(new Object[] {metadata}));
    }

    @Method
    final @Nullable Object getMetadata(@Default("[]") PhpArray unserializeOptions) {
        return unserialize(archive().metadata, unserializeOptions);
    }

    @Method
    final boolean hasMetadata() {
        return !archive().metadata.isEmpty();
    }

    @Method
    final void setMetadata(@Nullable Object metadata) {
        writable().metadata = serialize(metadata);
        archive.save();
    }

    @Method(returns = "true")
    final void delMetadata() {
        writable().metadata = "";
        archive.save();
    }

    @Method(returns = "array|false")
    final @Nullable PhpArray getSignature() {
        if (archive().signatureKind == 0) {
            return null;
        }
        PhpArray signature = new PhpArray();
        signature.put("hash", PhpString.of(HexFormat.of().withUpperCase().formatHex(archive.signature)));
        signature.put(
                "hash_type",
                PhpString.of(archive.signatureKind > 4 ? "OpenSSL" : PharFormat.algorithm(archive.signatureKind)));
        return signature;
    }

    @Method
    final void setSignatureAlgorithm(long algo, @Default("null") @Nullable String privateKey) {
        if (algo < 1 || algo > 4) {
            throw Errors.exception("UnexpectedValueException", "Unknown signature algorithm specified");
        }
        writable().signatureKind = (int) algo;
        archive.save();
    }

    @Method
    final String getStub() {
        return archive().stub;
    }

    @Method(returns = "true", tentative = false)
    final void setStub(@Type("") Object stub, @Default("?") long length) {
        String text = stub instanceof Stream stream
                ? stream.readAll(length > 0 ? length : -1).toString()
                : Convert.toName(stub);
        int halt = text.toUpperCase(Locale.ROOT).indexOf(PharArchive.HALT);
        if (!archive().isExecutable() || halt < 0) {
            throw Errors.exception(
                    "PharException", "illegal stub for phar \"" + archive.path + "\" (__HALT_COMPILER(); is missing)");
        }
        writable().stub = text.substring(0, halt) + PharArchive.HALT + " ?>\r\n";
        archive.save();
    }

    @Method(returns = "true")
    final void setDefaultStub(@Default("null") @Nullable String index, @Default("null") @Nullable String webIndex) {
        setStub(PhpString.of(PharObject.createDefaultStub(index, webIndex)), 0);
    }

    @Method(returns = "true")
    final void setAlias(String alias) {
        writable().alias = alias;
        OpenArchives.register(archive, alias);
        archive.save();
    }

    @Method
    final String getVersion() {
        return "1.1.0";
    }

    @Method
    final boolean isBuffering() {
        return archive().isBuffering;
    }

    @Method
    final void startBuffering() {
        archive().isBuffering = true;
    }

    @Method
    final void stopBuffering() {
        writable().isBuffering = false;
        archive.save();
    }

    @Method(returns = "int|false")
    final Object isCompressed() {
        return archive().isGzipped ? (Object) (long) PharArchive.GZIP : (Object) false;
    }

    @Method
    final boolean isFileFormat(long format) {
        return archive().format == format;
    }

    @Method("isWritable")
    final boolean allowsWriting() {
        return OpenArchives.isWritable(archive());
    }

    @Method
    final boolean offsetExists(@Type("") String localName) {
        return new OpenArchives.Location(archive(), PharArchive.normalize(localName)).exists();
    }

    @Method
    final FileInfo offsetGet(@Type("") String localName) {
        if (!offsetExists(localName)) {
            throw missing(localName);
        }
        return newInfo(null, archive.urlOf(PharArchive.normalize(localName)));
    }

    @Method
    final void offsetSet(@Type("") String localName, @Type("") @Nullable Object value) {
        addFromString(localName, value instanceof Stream stream ? stream.readAll(-1) : Convert.toPhpString(value));
    }

    @Method
    final void offsetUnset(@Type("") String localName) {
        if (writable().entries.remove(PharArchive.normalize(localName)) != null) {
            archive.save();
        }
    }

    @Method(modifiers = Modifiers.FINAL, tentative = false)
    static String apiVersion() {
        return "1.1.1";
    }

    @Method(modifiers = Modifiers.FINAL, tentative = false)
    static boolean canCompress(@Default("0") long compression) {
        return compression == 0 || compression == PharArchive.GZIP;
    }

    @Method(modifiers = Modifiers.FINAL, tentative = false)
    static boolean canWrite(Request request) {
        return !request.core.flag("phar.readonly");
    }

    @Method(modifiers = Modifiers.FINAL, tentative = false)
    static PhpArray getSupportedCompression() {
        return PhpArray.of(PhpString.of("GZ"));
    }

    @Method(modifiers = Modifiers.FINAL, tentative = false)
    static PhpArray getSupportedSignatures() {
        return DirectoryFunctions.toList(List.of("MD5", "SHA-1", "SHA-256", "SHA-512"));
    }
}
