/**
 * Stores an author's {@link dev.ductus.Profile}, which then stands for their texts.
 *
 * <pre>{@code
 * Files.writeString(file, ProfileFile.write(kit.profiler("authorship").profile(letters)));
 * Author author = Author.of(ProfileFile.read(file.toString(), Files.readString(file)));
 * }</pre>
 */
@NullMarked
package dev.ductus.stylometry.profiles;

import org.jspecify.annotations.NullMarked;
