/**
 * Serves the jobs over HTTP, with the command line's JSON, and a page on which to review a masked
 * text. {@link dev.ductus.server.Serving} sets a server up, and {@link dev.ductus.server.Server} is
 * one that runs.
 *
 * <pre>{@code
 * try (Toolkit kit = Toolkit.load();
 *     Server server = Serving.of(kit).withPort(0).start()) {
 *   System.out.println(server.address());
 * }
 * }</pre>
 *
 * <p>A client sends texts and uploads, which stay in memory. It can name no file, model or address.
 */
@NullMarked
package dev.ductus.server;

import org.jspecify.annotations.NullMarked;
