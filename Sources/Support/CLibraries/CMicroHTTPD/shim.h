#include <dlfcn.h>
#include <microhttpd.h>

// The library is loaded only to serve. Linked in, it and GnuTLS would take a third of every
// command's start.
#define GENKI_FUNCTIONS(each) \
    each(start_daemon) \
    each(stop_daemon) \
    each(get_connection_info) \
    each(get_connection_values) \
    each(create_response_from_buffer) \
    each(create_response_from_fd64) \
    each(create_response_from_callback) \
    each(set_response_options) \
    each(add_response_header) \
    each(queue_response) \
    each(destroy_response)
#define GENKI_DECLARE(name) __typeof__(MHD_##name) *name;
#define GENKI_FIND(name) found.loaded = found.loaded && (found.name = dlsym(library, "MHD_" #name));
#define GENKI_LINKED(name) found.name = MHD_##name;

struct genki_microhttpd {
    _Bool loaded;
    GENKI_FUNCTIONS(GENKI_DECLARE)
};

static inline struct genki_microhttpd genki_load_microhttpd(void) {
#ifdef __APPLE__
    // Here it is linked in after all, since dlopen does not look in Homebrew's folders.
    struct genki_microhttpd found = {.loaded = 1};
    GENKI_FUNCTIONS(GENKI_LINKED)
#else
    void *library = dlopen("libmicrohttpd.so.12", RTLD_NOW);
    struct genki_microhttpd found = {.loaded = library != NULL};
    GENKI_FUNCTIONS(GENKI_FIND)
#endif
    return found;
}

// Swift cannot call a function with a variable number of arguments.
static inline struct MHD_Daemon *
genki_start_daemon(struct genki_microhttpd library, int socket, MHD_AccessHandlerCallback access,
                   MHD_RequestCompletedCallback completed, MHD_NotifyConnectionCallback notify,
                   void *context, unsigned connections, unsigned idle_seconds,
                   const char *certificate, const char *key) {
    unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD |
                     MHD_USE_POLL | MHD_USE_ITC;
    return library.start_daemon(
        flags | (certificate ? MHD_USE_TLS : 0), 0, NULL, NULL, access, context,
        MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_NOTIFY_COMPLETED, completed, context,
        MHD_OPTION_NOTIFY_CONNECTION, notify, context,
        MHD_OPTION_CONNECTION_LIMIT, connections, MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,
        certificate ? MHD_OPTION_HTTPS_MEM_CERT : MHD_OPTION_END, certificate,
        MHD_OPTION_HTTPS_MEM_KEY, key, MHD_OPTION_END);
}

// Has a body of unknown length end with its connection, and not with a last chunk.
static inline void genki_forbid_chunks(struct genki_microhttpd library,
                                       struct MHD_Response *response) {
    library.set_response_options(response, MHD_RF_HTTP_VERSION_1_0_ONLY, MHD_RO_END);
}

static inline int genki_socket(struct genki_microhttpd library, struct MHD_Connection *connection) {
    return library.get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static inline const struct sockaddr *genki_peer_address(struct genki_microhttpd library,
                                                        struct MHD_Connection *connection) {
    return library.get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
}
