/* The PHP classes of this folder. */

#ifndef GASYNC_PROCESS_CLASSES_H
#define GASYNC_PROCESS_CLASSES_H

#include "src/support.h"

/* The most that a worker tells its parent of an exception. */
#define GASYNC_REPORT_SIZE 4096

/* Shared between a worker and its parent, so that the report needs neither the channel nor a descriptor. */
typedef struct gasync_report {
	size_t length;
	char text[GASYNC_REPORT_SIZE - sizeof(size_t)];
} gasync_report;

/* What a GWorker's process starts from. */
typedef struct gasync_worker_job {
	zend_class_entry *ce;
	HashTable *arguments;
	zend_long idle_period;
	int channel;
	int parent_channel;
	gasync_report *report;
} gasync_worker_job;

void gasync_gworker_minit(void);
void gasync_fork_manager_minit(void);
void gasync_process_pool_minit(void);

/* Throws InvalidArgumentException unless the class is a proper subclass of GWorker. */
zend_class_entry *gasync_gworker_class(zend_string *name);

/* A gasync_child_main, for a gasync_worker_job. */
void gasync_gworker_main(void *context);

/* Aborts every manager that has work, or in a forked child forgets it. */
void gasync_fork_managers_reset(void);

#endif
