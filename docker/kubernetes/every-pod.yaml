# What the API's pods and the workers' have in common.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Room for the pause below, 10 seconds of requests and 20 of jobs.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      # Migrations take a lock, so any number of pods may run this step at once. No probe cuts a long one short.
      initContainers:
        - name: migrate
          image: agent-arena
          args: [migrate]
          envFrom:
            - secretRef: { name: arena }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
      containers:
        - name: arena
          ports:
            - { name: http, containerPort: 3000 }
          envFrom:
            - configMapRef: { name: arena }
            - secretRef: { name: arena }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          # Slow to fail: while the database restarts, agents should get the arena's own 503 with Retry-After.
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            timeoutSeconds: 6
            failureThreshold: 6
          # Lets the load balancer drop the pod before it stops listening.
          lifecycle:
            preStop:
              exec: { command: [sleep, '5'] }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
